# A relay on Render, which looks for this file here. docs/operators/relay.md has the steps.
services:
  - type: web
    name: diamond-relay
    runtime: docker
    # The free plan has no disk, and so loses every game whenever it sleeps.
    plan: starter
    disk:
      name: tables
      mountPath: /data
      sizeGB: 1
    dockerfilePath: ./packaging/relay/Dockerfile
    dockerContext: .
    healthCheckPath: /healthz
    envVars:
      - key: OPTIONS
        value: --trusted-proxy 10.0.0.0/8 --trusted-proxy 127.0.0.1
