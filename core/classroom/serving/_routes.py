"""The addresses that a browser can ask for, and who may have each."""

import asyncio
import base64
import hashlib
import re
import secrets
from collections.abc import Callable
from urllib.parse import quote

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

import resources
from core.classroom._lesson import Lesson
from core.classroom.serving import _limits, _view
from core.classroom.serving._browser import Browser
from core.classroom.serving._connections import Connection, Connections, Rank
from core.classroom.serving._publisher import Publisher
from core.classroom.serving._writer import Writer
from core.i18n import speaking
from core.join_codes import Throttle, same_code

_CLOSE_SECONDS = 1.0
# Not from `mimetypes`, which on Windows reads the registry, where scripts are often plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'{inline}; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class Routes:
    """`visited` is called whenever the page is loaded."""

    def __init__(
        self,
        lesson: Lesson,
        code: str,
        connections: Connections,
        writer: Writer,
        publisher: Publisher,
        visited: Callable[[], None],
    ) -> None:
        self._lesson, self._code, self._connections = lesson, code, connections
        self._writer, self._publisher, self._visited = writer, publisher, visited
        self._throttle = Throttle(_limits.WRONG_CODES_AT_ONCE)
        self._pass = secrets.token_hex(16)
        """The cookie of a browser that has given the right code, and so need not queue again."""
        with speaking(lesson.plan.language):
            self._html = _view.page(lesson)
        scripts = re.findall(rb"(?s)<script>(.*?)</script>", self._html)
        self._inline = "".join(map(_allowed, scripts))
        folder = resources.path("classroom")
        self._files = {
            file.relative_to(folder).as_posix(): (file.read_bytes(), _MEDIA_TYPES[file.suffix])
            for file in folder.rglob("*")
            if file.suffix in _MEDIA_TYPES
        }

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(self._add_headers)
        app.router.add_get("/{code}/socket", self._socket, allow_head=False)
        app.router.add_get("/{code}/asset/{name}", self._asset)
        app.router.add_get("/static/{name:.+}", self._static)
        app.router.add_get(r"/{name:[^/]+\.(?:ico|png|txt)}", self._static)  # asked for unbidden
        app.router.add_get("/{code}/", self._without_slash)
        app.router.add_get("/{code}", self._page)
        app.router.add_get("/", self._page)
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        # A browser lets a page of any site open a WebSocket to any other.
        origin = request.headers.get(hdrs.ORIGIN)
        if origin is not None and origin.lower() != f"http://{_host(request)}".lower():
            raise web.HTTPForbidden
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        # Safari before 15.4 does not count a WebSocket as 'self'.
        socket = f" ws://{host}" if re.fullmatch(r"[\w.:-]+", host := _host(request), re.A) else ""
        response.headers.update(
            {
                "Content-Security-Policy": _POLICY.format(inline=self._inline, socket=socket),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "same-origin",
                hdrs.SERVER: "Ingenio",
            }
        )
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
        if response.status != 101:  # an idle connection would take one of the few there can be
            response.force_close()
            response.headers[hdrs.CONNECTION] = "close"

    async def _page(self, request: web.Request) -> web.Response:
        response = web.Response(body=self._html, content_type="text/html", charset="utf-8")
        if "code" in request.match_info:
            await self._check_code(request, response)
        self._visited()
        return response

    async def _without_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound("/" + quote(request.match_info["code"], safe="", errors="replace"))

    async def _static(self, request: web.Request) -> web.Response:
        if request.match_info["name"] not in self._files:
            raise web.HTTPNotFound
        body, media_type = self._files[request.match_info["name"]]
        return web.Response(body=body, headers={hdrs.CONTENT_TYPE: media_type})

    async def _asset(self, request: web.Request) -> web.Response:
        def find() -> tuple[bytes, str] | None:
            with speaking(self._lesson.plan.language):
                return _view.asset(self._lesson, self._lesson.state, request.match_info["name"])

        response = web.Response(headers={hdrs.CACHE_CONTROL: "private, max-age=3600"})
        if not await self._check_code(request, response):
            raise web.HTTPNotFound
        self._connection(request).allow(_limits.DOWNLOAD_SECONDS)
        if not (found := await asyncio.to_thread(find)):
            raise web.HTTPNotFound
        response.body, response.headers[hdrs.CONTENT_TYPE] = found
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            timeout=_CLOSE_SECONDS,
            autoping=False,  # so that pings count towards the rate
            heartbeat=_limits.HEARTBEAT_SECONDS,
            compress=False,
            max_msg_size=_limits.MESSAGE_BYTES,
        )
        # aiohttp would log a subprotocol that it lacks, and fail on a key that is not ASCII.
        odd = not request.headers.get(hdrs.SEC_WEBSOCKET_KEY, "").isascii()
        if odd or hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers or not socket.can_prepare(request):
            raise web.HTTPBadRequest
        connection = self._connection(request)
        right = await self._check_code(request, socket)
        await socket.prepare(request)
        try:
            if right:
                await Browser(socket, connection, self._lesson, self._writer, self._publisher).run()
            else:
                await socket.send_json({"refused": "code"})
        finally:
            connection.allow(_CLOSE_SECONDS)
        return socket

    async def _check_code(self, request: web.Request, response: web.StreamResponse) -> bool:
        """Return whether the address has the right code, as late as the throttle says."""
        connection = self._connection(request)
        right = same_code(request.match_info["code"], self._code)
        if not (right and self._pass in request.headers.get(hdrs.COOKIE, "")):
            turn = asyncio.Event()
            self._throttle.enter(connection.address, connection, right, turn.set)
            try:
                await turn.wait()
            finally:
                self._throttle.leave(connection.address, connection)
        if right:
            connection.rank = Rank.HAS_CODE
            response.set_cookie("pass", self._pass, httponly=True, samesite="Lax")
        return right

    def _connection(self, request: web.Request) -> Connection:
        if connection := self._connections.of(request.transport):
            return connection
        raise ConnectionResetError


def _host(request: web.Request) -> str:
    return request.headers.get(hdrs.HOST, "")  # without one, `request.host` may ask a name server


def _allowed(script: bytes) -> str:
    """Return the source that lets one inline script through the policy."""
    return f" 'sha256-{base64.b64encode(hashlib.sha256(script).digest()).decode()}'"
