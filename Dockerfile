# docs/installing.md says how to run this.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /image/bin/groundrules ./cmd/groundrules \
 && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /image/etc/ssl/certs/ca-certificates.crt \
 && mkdir -p /writable/data /writable/tmp

FROM scratch
COPY --from=build /image /
COPY --from=build --chown=65532:65532 /writable /
USER 65532:65532
ENV PATH=/bin HOME=/data XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["groundrules"]
CMD ["serve", "--service", "--addr", "0.0.0.0:8080", "--log-format", "json"]
