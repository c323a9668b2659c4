"""The engine: Pyodide, and one archive of bytecode for it to start from."""
