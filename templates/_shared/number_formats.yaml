tables:
  number_formats:
    float16: {name: 16-bit, bytes: 2}
    float32: {name: 32-bit, bytes: 4}
    float64: {name: 64-bit, bytes: 8}
given:
  format: row(number_formats)
