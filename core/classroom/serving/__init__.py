"""Serves a lesson to pupils' browsers. Importing it loads aiohttp.

    server = Server(lesson, changed)
    server.open("0.0.0.0")
    print(server.urls[0])
    server.stop()

The teacher's controls are `Lesson`'s own methods, and no request reaches them.
"""

from core.classroom.serving._server import Server

__all__ = ["Server"]
