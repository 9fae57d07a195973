"""A proxy on the loopback address that behaves as bad Wi-Fi does."""

import asyncio
from contextlib import asynccontextmanager, suppress

from tests.phones.tables import LOOPBACK


class Proxy:
    def __init__(self, port):
        self.delay = lambda: 0
        self._port, self._writers, self._stalled = port, [], set()

    def stall(self):
        """Let the connections that are open go silent, without closing them."""
        self._stalled |= set(self._writers)

    def cut(self):
        while self._writers:
            self._writers.pop().transport.abort()

    async def serve(self, reader, writer):
        with suppress(OSError):
            its_reader, its_writer = await asyncio.open_connection(LOOPBACK, self._port)
            self._writers += [writer, its_writer]
            await asyncio.gather(self._carry(reader, its_writer), self._carry(its_reader, writer))

    async def _carry(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                await asyncio.sleep(self.delay())
                if writer not in self._stalled:
                    writer.write(data)
        if writer not in self._stalled:
            writer.close()


@asynccontextmanager
async def proxied(server):
    """The server then takes the proxy's address for its own, as it checks the Host."""
    proxy = Proxy(server.port)
    listener = await asyncio.start_server(proxy.serve, LOOPBACK, 0)
    server.port = listener.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        listener.close()
        proxy.cut()
