"""The web server: routes, live connections, and a runner for each table."""
