/** The configuration with which workerd serves one module, in its own directory, on loopback. */
export function workerdConfig(module: string, port: number, flags: string[] = []): string {
  return `
    using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (
      services = [(name = "main", worker = (
        modules = [(name = "${module}", esModule = embed "${module}")],
        compatibilityDate = "2025-05-05",
        compatibilityFlags = ${JSON.stringify(flags)},
      ))],
      sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")],
    );`;
}
