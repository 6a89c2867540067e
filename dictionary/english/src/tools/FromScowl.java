import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Rebuilds the committed English lists from SCOWL 2020.12.07. No build runs it:
 *
 * <pre>java src/tools/FromScowl.java SCOWL_FOLDER src/main/words</pre>
 */
final class FromScowl {
  /** Words that SCOWL files as abbreviations. Model-labelled, by comparing with ENABLE. */
  private static final String ADDED =
      """
      aa ab abamp abs ae aff al alt ar att ave aw bal bio bo bot bro bros col comp consol cor cos
      cosec cotan cum dag dal del dev dol dom dup ed eff el emf eng fas fem gen guar hist hm hon hyp
      incog intro jun jus lang lat lav lex li lin ling litho mach mag maths max med mem mixt mm mo
      mol mon mor morph mos mun mus nom nos oe op os pam para ped pend phon phot photog plat prelim
      prog pseud psi rad rec reg rem res ret rom sae scot sculp sec sel sen ser soph stat syn tel
      therm tinct trans trop var vert vis app
      """;

  /** Plurals of letters, unit symbols and fragments. Model-labelled, and not exhaustive. */
  private static final String REMOVED =
      """
      bs cs ds fs gs hs js ks ls ms ns ps qs rs ss ts ws xs ys zs kb lm ln lx mb mf se aeq csc csch
      dkl hhd kcal psia psid esc neglig negligs situ coli quo
      """;

  private static final String MAIN_SPELLINGS = "{english,american,british}";
  private static final Pattern ACCENT = Pattern.compile("\\p{M}");

  /** Capitals mark names, so nothing is lower-cased. */
  private static final Pattern PLAYABLE = Pattern.compile("[a-z]{2,}");

  private FromScowl() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 2) {
      System.err.println("usage: java FromScowl.java SCOWL_FOLDER OUTPUT_FOLDER");
      System.exit(2);
    }
    Path scowl = Path.of(args[0]);
    SortedSet<String> all = read(scowl, "*", 80);
    all.addAll(List.of(ADDED.split("\\s+")));
    write(all, Path.of(args[1], "english-1.txt"));
    write(read(scowl, MAIN_SPELLINGS, 35), Path.of(args[1], "english-common-1.txt"));
    write(read(scowl, MAIN_SPELLINGS, 20), Path.of(args[1], "english-beginner-1.txt"));
  }

  private static SortedSet<String> read(Path scowl, String spellings, int maxSize)
      throws IOException {
    SortedSet<String> words = new TreeSet<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(scowl, spellings + "-words.*")) {
      for (Path file : files) {
        String name = file.getFileName().toString();
        if (Integer.parseInt(name.substring(name.lastIndexOf('.') + 1)) <= maxSize) {
          Files.readAllLines(file).stream()
              .map(entry -> Normalizer.normalize(entry, Normalizer.Form.NFD))
              .map(entry -> ACCENT.matcher(entry).replaceAll(""))
              .filter(PLAYABLE.asMatchPredicate())
              .forEach(words::add);
        }
      }
    }
    if (words.isEmpty()) {
      throw new IOException(scowl + " holds none of SCOWL's files, such as english-words.10");
    }
    List.of(REMOVED.split("\\s+")).forEach(words::remove);
    return words;
  }

  private static void write(SortedSet<String> words, Path file) throws IOException {
    Files.writeString(file, String.join("\n", words) + "\n");
    System.out.println(file + ": " + words.size() + " words");
  }
}
