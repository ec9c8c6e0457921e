{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Visits": {
      "type": "input-file",
      "parameters": {"url": "$DATA/visits.tbl"},
      "formats": {"read": {"file": "$AI_DML/visits.dml"}}
    },
    "Sum": {
      "type": "rollup",
      "parameters": {
        "key": "{page}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.seconds :: sum(in.seconds);",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/visits.dml"}}
    }
  },
  "flows": [{"from": "Visits.read", "to": "Sum.in"}, {"from": "Sum.out", "to": "Result.write"}]
}
