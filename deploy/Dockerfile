# From the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/fablekeep \
    && /opt/fablekeep/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
COPY --from=build /opt/fablekeep /opt/fablekeep
RUN useradd --system --uid 999 fablekeep && install --directory --owner fablekeep --mode 700 /data
USER fablekeep
ENV PATH=/opt/fablekeep/bin:$PATH FABLEKEEP_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["fablekeep"]
CMD ["serve"]
