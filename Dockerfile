# docker build -t quotidian:1.0.0 .    (the native build needs about 8 GiB of memory)

FROM maven:3.9-eclipse-temurin-17 AS maven

FROM quay.io/quarkus/ubi9-quarkus-mandrel-builder-image:jdk-25 AS build
USER root
COPY --from=maven /usr/share/maven /usr/share/maven
WORKDIR /build
COPY pom.xml ./
COPY .mvn .mvn
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 \
    /usr/share/maven/bin/mvn --batch-mode package -Dnative -Dmaven.test.skip \
      -Dmaven.repo.local=/root/.m2/repository \
    && mkdir data

FROM quay.io/quarkus/ubi9-quarkus-micro-image:2.0
COPY --from=build --chmod=0555 /build/target/quotidian-runner /usr/local/bin/quotidian
COPY --from=build --chown=1001:0 /build/data /data
ENV QUARKUS_HTTP_HOST=0.0.0.0 QUOTIDIAN_DATA_DIR=/data
USER 1001
EXPOSE 8080
ENTRYPOINT ["/usr/local/bin/quotidian"]
