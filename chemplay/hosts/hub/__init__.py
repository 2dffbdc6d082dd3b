"""JupyterHub: the class server as one of its services, and students' notebooks that reach it."""
