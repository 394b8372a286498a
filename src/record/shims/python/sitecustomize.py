"""Python imports a module of this name at start-up, which records a command that runs Python."""

__import__("bfscope_shim.start")
