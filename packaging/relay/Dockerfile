# The relay alone. From the top of the repository: docker build -f packaging/relay/Dockerfile -t diamond-relay .
FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        g++ cmake ninja-build qt6-base-dev qt6-websockets-dev \
        esbuild node-qrcode-generator python3 qt6-l10n-tools qt6-tools-dev qt6-tools-dev-tools \
        clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libc++abi-19-dev-wasm32 libclang-rt-19-dev-wasm32 \
        libcxxopts-dev libqrcodegencpp-dev libutfcpp-dev nlohmann-json3-dev zlib1g-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY CMakeLists.txt ./
COPY app app
COPY core core
COPY net net
COPY packaging packaging
COPY resources resources
RUN cmake -B build -G Ninja -DDIAMOND_GUI=OFF -DDIAMOND_TESTS=OFF -DDIAMOND_MODULE=ON \
    && cmake --build build --target diamond-relay \
    && strip build/bin/diamond-relay

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates libqrcodegencpp1 libqt6sql6-sqlite libqt6websockets6 \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o 10001 -g 10001 /data
COPY --from=build /source/build/bin/diamond-relay /usr/local/bin/
USER 10001:10001
VOLUME /data
EXPOSE 8642
# The relay reads PORT itself. Render sets RENDER_EXTERNAL_URL.
CMD ["sh", "-c", "exec diamond-relay --listen :: --data /data ${RENDER_EXTERNAL_URL:+--keep-awake $RENDER_EXTERNAL_URL} $OPTIONS"]
