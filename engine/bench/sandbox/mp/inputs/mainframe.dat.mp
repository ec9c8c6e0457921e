{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Make": {"type": "reformat"},
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/mainframe.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Make.in"}, {"from": "Make.out", "to": "Result.write"}]
}
