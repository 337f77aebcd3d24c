# docker build -t tarsier . && docker run -p 127.0.0.1:8000:8000 -v tarsier-weights:/weights tarsier
FROM python:3.11-slim
ARG EXTRAS=local,serve
COPY . /source
RUN pip install --no-cache-dir "/source[$EXTRAS]" && useradd --create-home tarsier && install -d -o tarsier /weights
USER tarsier
ENV HF_HOME=/weights
VOLUME /weights
EXPOSE 8000
ENTRYPOINT ["tarsier", "serve", "--host", "0.0.0.0"]
