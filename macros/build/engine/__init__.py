"""The engine: Pyodide, and the archives of bytecode for it to start from."""
