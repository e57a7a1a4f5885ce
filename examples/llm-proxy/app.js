// A proxy for a streaming chat API that limits requests, input tokens and output tokens as one decision.
// docs/llm.md explains each choice.
const { createInterface } = require('node:readline');
const { Readable } = require('node:stream');
const express = require('express');
const { rateLimit } = require('sluicegate/express');

const DEFAULT_MAX_TOKENS = 1000;

/** `userOf(req)` is yours, and gives the id of an authenticated user. `store` is optional. */
module.exports = function createApp({ upstream, upstreamKey, userOf, store }) {
  function readRequest(req, res, next) {
    req.user = userOf(req);
    if (req.user === undefined) return res.sendStatus(401);
    const { messages, max_tokens: maxTokens = DEFAULT_MAX_TOKENS } = req.body ?? {};
    if (!Array.isArray(messages) || !Number.isInteger(maxTokens) || maxTokens < 1) return res.sendStatus(400);
    // About four characters make a token. The model will say how many there really were.
    req.estimate = { input: Math.ceil(JSON.stringify(messages).length / 4), output: maxTokens };
    next();
  }

  const limit = rateLimit({
    store,
    keyGenerator: (req) => req.user,
    limits: [
      { name: 'requests', limit: 60, window: '1m' },
      { name: 'input', limit: 20_000, window: '1m', cost: (req) => req.estimate.input },
      { name: 'output', limit: 4000, window: '1m', cost: (req) => req.estimate.output },
    ],
  });

  function ask({ body: { model, messages }, estimate }, signal) {
    const streaming = { stream: true, stream_options: { include_usage: true } };
    return fetch(`${upstream}/v1/chat/completions`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${upstreamKey}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({ model, messages, max_tokens: estimate.output, ...streaming }),
      signal,
    });
  }

  async function complete(req, res) {
    const hangUp = new AbortController();
    res.on('close', () => hangUp.abort());
    try {
      const answer = await ask(req, hangUp.signal);
      if (!answer.ok) {
        await req.rateLimit.settle({ input: 0, output: 0 });
        return res.sendStatus(502);
      }
      const usage = await relay(answer, res);
      if (usage) await req.rateLimit.settle({ input: usage.prompt_tokens, output: usage.completion_tokens });
      res.end();
    } catch {
      // Nobody said what the call cost, so the estimates stand.
      if (res.headersSent) res.destroy();
      else res.sendStatus(502);
    }
  }

  return express().post('/v1/chat/completions', express.json(), readRequest, limit, complete);
};

/** Passes server-sent events on as they come, and returns the usage that one of them reports. */
async function relay(answer, res) {
  res.type('text/event-stream');
  let usage;
  for await (const line of createInterface({ input: Readable.fromWeb(answer.body), crlfDelay: Infinity })) {
    res.write(`${line}\n`);
    if (line.startsWith('data: {')) usage = JSON.parse(line.slice('data: '.length)).usage ?? usage;
  }
  return usage;
}
