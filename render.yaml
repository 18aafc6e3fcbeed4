# A relay on Render, which looks for this file here. docs/operators/relay.md has the steps.
services:
  - type: web
    name: diamond-relay
    runtime: docker
    plan: free
    dockerfilePath: ./packaging/relay/Dockerfile
    dockerContext: .
    healthCheckPath: /healthz
    envVars:
      - key: OPTIONS
        value: --trusted-proxy 10.0.0.0/8 --trusted-proxy 127.0.0.1
