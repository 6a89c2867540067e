package io.github.tilewright.dictionary.internal.reader;

import com.fasterxml.jackson.annotation.JsonValue;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import io.github.tilewright.dictionary.internal.Text;
import io.github.tilewright.dictionary.reading.Form;
import io.github.tilewright.dictionary.reading.ReadReport;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** The report, and its wording. */
record Report(
    Form form,
    String layout,
    Charset encoding,
    int words,
    int repeats,
    List<Skip> skips,
    List<String> warnings,
    Optional<String> formerOptions)
    implements ReadReport {

  @Override
  public int skipped() {
    return skips.stream().mapToInt(Skip::count).sum();
  }

  /** What Jackson writes. */
  @JsonValue
  public Map<String, Object> toJson() {
    return ImmutableMap.of(
        "form", Ascii.toLowerCase(form.name()),
        "encoding", encoding.name(),
        "words", words,
        "repeats", repeats,
        "skipped", skipped(),
        "skips", skips,
        "warnings", warnings);
  }

  @Override
  public String toString() {
    StringJoiner lines = new StringJoiner("\n");
    lines.add(
        String.format(
            Locale.ROOT,
            "%,d %s (%s); %,d repeated, %,d skipped",
            words,
            words == 1 ? "word" : "words",
            form == Form.KWG || form == Form.PACKED ? layout : layout + ", " + encoding,
            repeats,
            skipped()));
    skips.forEach(skip -> lines.add("  " + skip));
    warnings.forEach(warning -> lines.add("  warning: " + warning));
    return lines.toString();
  }

  record Skipped(Reason reason, int count, List<Example> examples) implements Skip {
    @Override
    public String code() {
      return reason.code();
    }

    @JsonValue
    public Map<String, Object> toJson() {
      return ImmutableMap.of("code", code(), "count", count, "examples", examples);
    }

    @Override
    public String toString() {
      return Text.number(count) + " skipped " + reason.phrase + ": " + Text.join(", ", examples);
    }
  }

  record Quoted(int line, String text) implements Example {
    @Override
    public String toString() {
      return Text.quote(text) + " (line " + line + ")";
    }
  }
}
