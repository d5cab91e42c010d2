FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/askwise uv sync --frozen --no-dev --no-editable --extra postgres --compile-bytecode

FROM python:3.12-slim
COPY --from=build /opt/askwise /opt/askwise
RUN useradd --create-home --home-dir /data askwise
USER askwise
WORKDIR /data
ENV PATH=/opt/askwise/bin:$PATH
# The SQLite database, its key and the downloaded models all live under the home folder.
VOLUME /data
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:9464/health')"]
ENTRYPOINT ["askwise"]
CMD ["serve"]
