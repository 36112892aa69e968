package org.dikte.acoustic;

import edu.cmu.sphinx.linguist.acoustic.UnitManager;
import edu.cmu.sphinx.linguist.acoustic.tiedstate.Sphinx3Loader;
import edu.cmu.sphinx.util.ExtendedStreamTokenizer;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.dikte.corpora.io.InputException;

/**
 * Sphinx4's loader, made safe for users' files. On its own it allocates whatever a header says,
 * fails without naming the file, and leaves files open.
 */
final class SphinxLoader extends Sphinx3Loader {
  private static final float MIXTURE_WEIGHT_FLOOR = 1e-7f;
  private static final float VARIANCE_FLOOR = 1e-4f;
  private static final int MAX_STREAMS = 4;
  private static final int SHAPE_BYTES = (MAX_STREAMS + 4) * Integer.BYTES;
  private static final String TRANSFORM = "feature_transform";

  /** It would name each phone on standard error. Held here, since loggers are weakly kept. */
  private static final Logger UNIT_LOG = Logger.getLogger(UnitManager.class.getName());

  /** The one that is being read. */
  private String file = "";

  private SphinxLoader(URL folder) {
    super(folder, new UnitManager(), 0, MIXTURE_WEIGHT_FLOOR, VARIANCE_FLOOR, 4, true);
  }

  /** Loads a folder, which messages call {@code name}. */
  static Sphinx3Loader load(URL folder, String name) throws InputException {
    UNIT_LOG.setLevel(Level.WARNING);
    SphinxLoader loader = new SphinxLoader(folder);
    try {
      loader.load();
      return loader;
    } catch (FileNotFoundException e) {
      String remedy =
          loader.file.equals("mixture_weights") ? "; a sendump cannot stand in for that" : "";
      throw new InputException(
          name + ": not a Sphinx acoustic model: it has no " + loader.file + remedy);
    } catch (InputException e) {
      throw new InputException(name + ": " + e.getMessage());
    } catch (IOException | RuntimeException | AssertionError e) {
      throw new InputException(
          name
              + ": "
              + loader.file
              + " is truncated or damaged, or does not belong with the other files; copy the model again");
    }
  }

  @Override
  protected InputStream getDataStream(String path) throws IOException, URISyntaxException {
    file = path;
    byte[] bytes;
    try (InputStream in = super.getDataStream(path)) {
      bytes = IOUtils.toByteArray(in);
    }
    if (path.equals("mdef")) {
      checkDefinition(bytes);
    }
    return new ByteArrayInputStream(bytes);
  }

  /** Each binary file starts with the sides of its array, and then their product. */
  @Override
  public DataInputStream readS3BinaryHeader(String path, Properties header)
      throws IOException, URISyntaxException {
    try {
      DataInputStream in = super.readS3BinaryHeader(path, header);
      in.mark(SHAPE_BYTES);
      int rows = side(in);
      int streams = side(in);
      double values = (double) rows * side(in);
      boolean gaussians = path.equals("means") || path.equals("variances");
      double width = gaussians ? 0 : streams;
      for (int stream = 0; gaussians && stream < Math.min(streams, MAX_STREAMS); stream++) {
        width += side(in);
      }
      if (side(in) != values * width
          || values * width * Float.BYTES > in.available()
          || (gaussians && streams > MAX_STREAMS)) {
        throw new EOFException();
      }
      if (path.equals("transition_matrices")
          && (streams != Hmms.STATES || values != rows * (Hmms.STATES + 1.0))) {
        throw new InputException("only HMMs of three states are supported");
      }
      in.reset();
      return in;
    } catch (IOException e) {
      if (path.equals(TRANSFORM) && !(e instanceof FileNotFoundException)) {
        throw new IllegalStateException(
            e); // Sphinx4 would take it for a model without a transform.
      }
      throw e;
    }
  }

  /** Takes any spacing, comments and a byte-order mark, as an editor leaves them. */
  @Override
  protected Properties loadModelProps(String path) throws IOException, URISyntaxException {
    InputStream in = BOMInputStream.builder().setInputStream(getDataStream(path)).get();
    Properties parameters = new Properties();
    parameters.load(in);
    parameters.replaceAll((name, value) -> value.toString().strip());
    return parameters;
  }

  private int side(DataInputStream in) throws IOException {
    int side = readInt(in);
    if (side < 1) {
      throw new EOFException();
    }
    return side;
  }

  private void checkDefinition(byte[] bytes) throws IOException {
    if (new String(bytes, 0, Math.min(4, bytes.length), StandardCharsets.US_ASCII)
        .matches("BMDF|FDMB")) {
      throw new InputException(
          "its mdef is binary; convert it with \"pocketsphinx_mdef_convert -text\"");
    }
    var header = new ExtendedStreamTokenizer(new ByteArrayInputStream(bytes), '#', false);
    header.getString();
    long phones = count(header);
    long hmms = phones + count(header);
    if (phones > Hmms.MAX_PHONES) {
      throw new InputException("a model may have " + Hmms.MAX_PHONES + " phones at most");
    }
    if (count(header) != hmms * (Hmms.STATES + 1)
        || count(header) != getMixtureWeights().getStatesNum()) {
      throw new EOFException();
    }
  }

  /** A number, which its name follows. */
  private static int count(ExtendedStreamTokenizer header) throws IOException {
    int count = header.getInt("a count");
    header.getString();
    return count;
  }
}
