gracesim:
  image: debian:stable-slim
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  before_script:
    - apt-get update && apt-get install -y git
  script:
    - tool=$(mktemp -d)
    - git clone --depth 1 "$GRACESIM_URL" "$tool"
    - $tool/run_all.sh --build
    - export PATH="$tool/build:$PATH"
    - $tool/packaging/ci/gate.sh shutdown.yaml "$CI_MERGE_REQUEST_DIFF_BASE_SHA"
  artifacts:
    when: always
    paths: [gracesim-report]
    reports:
      junit: gracesim-report/junit.xml
