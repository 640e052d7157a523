FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/remiza \
    && /opt/remiza/bin/pip install --no-cache-dir --constraint /source/requirements.lock "/source[postgres]"

FROM python:3.12-slim
COPY --from=build /opt/remiza /opt/remiza
RUN useradd --system remiza && install --directory --owner remiza /data
USER remiza
ENV PATH=/opt/remiza/bin:$PATH REMIZA_HOST=0.0.0.0 REMIZA_DB=/data/remiza.sqlite3
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["remiza"]
CMD ["serve"]
