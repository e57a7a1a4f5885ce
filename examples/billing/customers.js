// Stands for your database: a JSON file that every process reads.
const { readFile, rename, writeFile } = require('node:fs/promises');
const { join } = require('node:path');

const file = process.env.CUSTOMERS ?? join(__dirname, 'customers.json');
const readAll = async () => JSON.parse(await readFile(file, 'utf8'));

/** The customer whose `field` has this value, if there is one. */
exports.findCustomer = async (field, value) => (await readAll()).find((each) => each[field] === value);

exports.setPlan = async (id, plan) => {
  const customers = (await readAll()).map((each) => (each.id === id ? { ...each, plan } : each));
  // Renaming keeps other processes from reading half a file.
  await writeFile(`${file}.${process.pid}`, JSON.stringify(customers, undefined, 2));
  await rename(`${file}.${process.pid}`, file);
};
