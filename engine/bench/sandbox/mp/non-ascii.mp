{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Notes": {
      "type": "input-file",
      "parameters": {"url": "$DATA/notes.tbl"},
      "formats": {"read": {"file": "$AI_DML/notes.dml"}}
    },
    "Change": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.upper :: string_upcase(in.note);",
          "  out.middle :: string_substring(in.note, 3, 8);",
          "  out.characters :: string_length(in.note);",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") l_orderkey;",
          "  string(\"|\") upper;",
          "  string(\"|\") middle;",
          "  decimal(\"\\n\") characters;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Notes.read", "to": "Change.in"}, {"from": "Change.out", "to": "Result.write"}]
}
