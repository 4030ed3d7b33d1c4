# From the project's root: docker build -f deploy/Dockerfile -t spielkiste .

# This image has a C++ compiler; the build fetches Node by itself.
FROM python:3.12-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/spielkiste \
 && /opt/spielkiste/bin/pip install --no-cache-dir -c requirements/dev.txt ".[cluster]"

FROM python:3.12-slim-bookworm
RUN useradd --uid 10001 --home-dir /data spielkiste && install -d -m 700 -o spielkiste /data
COPY --from=build /opt/spielkiste /opt/spielkiste
ENV PATH=/opt/spielkiste/bin:$PATH \
    SPIELKISTE_HOST=0.0.0.0 \
    SPIELKISTE_DATA=/data \
    SPIELKISTE_LOG_TO_STDERR=true
USER spielkiste
VOLUME /data
EXPOSE 8642
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8642/api/health')"]
CMD ["spielkiste", "serve"]
