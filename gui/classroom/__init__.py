"""The Classroom page: a lesson for a whole class, its report, and the class lists."""
