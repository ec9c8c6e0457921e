{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Orders": {
      "type": "input-file",
      "parameters": {"url": "$DATA/orders.tbl"},
      "formats": {"read": {"file": "$AI_DML/orders.dml"}}
    },
    "Split": {
      "type": "normalize",
      "parameters": {
        "transform": [
          "out :: length(in) = begin out :: length_of(string_split_no_empty(in.o_comment, \" \")); end;",
          "out :: normalize(in, index) =",
          "begin",
          "  out.o_orderkey :: in.o_orderkey;",
          "  out.word :: string_split_no_empty(in.o_comment, \" \")[index];",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": ["record", "  decimal(\"|\") o_orderkey;", "  string(\"\\n\") word;", "end"]}
    }
  },
  "flows": [{"from": "Orders.read", "to": "Split.in"}, {"from": "Split.out", "to": "Result.write"}]
}
