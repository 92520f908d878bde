# From the repository's root: docker build -f deploy/Dockerfile -t sabot:1.1.0 .
FROM python:3.14-slim AS build
COPY README.md constraints.txt pyproject.toml setup.py /src/
COPY service /src/service
RUN python3 -m venv /opt/sabot
RUN /opt/sabot/bin/pip install --quiet --no-cache-dir --constraint /src/constraints.txt /src

FROM python:3.14-slim
COPY --from=build /opt/sabot /opt/sabot
ENV SABOT_REQUIRE_KEYS=true
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=3s CMD ["python3", "-c", "import urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["/opt/sabot/bin/sabot"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
