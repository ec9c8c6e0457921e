{
  "format": 1,
  "start-script": "touch started",
  "components": {
    "List": {
      "type": "run-program",
      "parameters": {"commandline": "echo 1,2,3"},
      "formats": {"out": {"file": "$AI_DML/sale.dml"}}
    },
    "Copy": {"type": "replicate"},
    "Screen": {"type": "output-file", "parameters": {"url": "/dev/zero"}},
    "Log": {"type": "output-file", "parameters": {"url": "viewfs://shop/log.dat", "append": true}}
  },
  "flows": [
    {"from": "List.out", "to": "Copy.in"},
    {"from": "Copy.out", "to": "Screen.write"},
    {"from": "Copy.out", "to": "Log.write"}
  ]
}
