# MinIO and its client for compose.yaml. Its makers no longer publish an image, so this takes
# conda-forge's build, which the tests use too.
FROM mambaorg/micromamba:2 AS fetch
RUN micromamba create -y -q -p /tmp/tools -c conda-forge minio-server minio-client

FROM debian:12-slim
COPY --from=fetch /tmp/tools/bin/minio /tmp/tools/bin/mc /usr/local/bin/
RUN install -d -o 10001 -g 10001 /data
USER 10001:10001
ENV HOME=/tmp
