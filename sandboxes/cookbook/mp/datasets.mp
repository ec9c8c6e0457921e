{
  "format": 1,
  "components": {
    "As JSON": {
      "type": "write-json",
      "parameters": {"url": "$AI_SERIAL/out/named.jsonl"}
    },
    "Bad rows": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/bad_rows.dat"}
    },
    "Intermediate": {
      "type": "intermediate-file",
      "parameters": {"url": "$AI_SERIAL/out/named.dat.gz"}
    },
    "Many files": {
      "type": "write-multiple-files",
      "parameters": {
        "transform": [
          "out :: get_filename(in) =",
          "begin",
          "  out :: \"$AI_SERIAL/out/branches/\" + in.branch + \".dat\";",
          "end;"
        ]
      }
    },
    "Readers": {
      "type": "lookup-file",
      "parameters": {
        "key": "{reader}",
        "url": "$AI_SERIAL/readers.dat"
      },
      "formats": {"read": {"file": "$AI_DML/reader.dml"}}
    },
    "Reformat": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.name :: lookup(\"Readers\", in.reader).name;",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") id;",
          "  string(\"|\") branch;",
          "  string(\"\\n\") name;",
          "end"
        ]
      }
    },
    "Replicate": {"type": "replicate"},
    "Returns": {
      "type": "read-csv",
      "parameters": {
        "reject-threshold": "never-abort",
        "url": "$AI_SERIAL/returns.csv"
      },
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    }
  },
  "flows": [
    {"from": "Returns.read", "to": "Reformat.in"},
    {"from": "Returns.error", "to": "Bad rows.write"},
    {"from": "Reformat.out", "to": "Intermediate.write"},
    {"from": "Intermediate.read", "to": "Replicate.in"},
    {"from": "Replicate.out", "to": "As JSON.write"},
    {"from": "Replicate.out", "to": "Many files.in"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Datasets are where records come from and go to. Select one and press F3 to see its records.",
        "Read CSV binds columns by name and checks each value, so one row is a reject. Readers is a lookup, which takes no flow: the transform in Reformat searches it. Many files makes the name of each file from the record."
      ]
    }
  ],
  "canvas": {
    "As JSON": {"x": 864, "y": 152},
    "Bad rows": {"x": 240, "y": 320},
    "Intermediate": {"x": 448, "y": 200},
    "Many files": {"x": 864, "y": 248},
    "Readers": {"x": 32, "y": 120},
    "Reformat": {"x": 240, "y": 200},
    "Replicate": {"x": 656, "y": 200},
    "Returns": {"x": 32, "y": 200}
  }
}
