# A whole server by itself. docker-compose.yml runs the services apart, each with its own command.
FROM python:3.11.14-slim-bookworm AS build
WORKDIR /source
RUN python -m venv /opt/quince
COPY requirements.txt ./
RUN /opt/quince/bin/pip install --no-cache-dir -r requirements.txt
COPY pyproject.toml README.md LICENSE openapi.yaml ./
COPY shared shared
COPY services services
COPY clients clients
# This fetches Node.js to build the browser client. The image gets only the bundle.
RUN /opt/quince/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11.14-slim-bookworm
# The Redis of `quince up`, and redis-cli, with which a backup receives any Redis's snapshot.
RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home quince
COPY --from=build /opt/quince /opt/quince
ENV PATH=/opt/quince/bin:$PATH
ENV QUINCE_DATA_DIR=/home/quince/data
ENV QUINCE_CACHE_DIR=/home/quince/cache
USER 10001
WORKDIR /home/quince
VOLUME /home/quince
EXPOSE 8000
CMD ["quince", "up", "--host", "0.0.0.0", "--port", "8000"]
