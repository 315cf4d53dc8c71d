"""The designer's logic, as plain functions over a folder of files. It knows nothing of HTTP.

A shell, `_web` or `_site`, makes one `Workspace` and passes each request to `actions.perform`.
"""
