#include <cairo-pdf.h>
#include <cairo.h>

#include <cmath>
#include <memory>
#include <numbers>

#include "draw/scene/render.hpp"
#include "pencil/error.hpp"
#include "platform/shared_library.hpp"

namespace pencil::draw {
namespace {

/// cairo brings twenty libraries with it, which would double the start-up time of every command if it were linked.
void* find_in_cairo(const char* name) {
  void* function = platform::library_function("libcairo.so.2", name);
  if (!function) throw InputError("PNG and PDF need the cairo library (libcairo2); SVG and TikZ do not");
  return function;
}

/// CAIRO(arc) is the function cairo_arc, looked up once.
#define CAIRO(name)                                                                                      \
  ([] {                                                                                                  \
    static auto* const found = reinterpret_cast<decltype(&cairo_##name)>(find_in_cairo("cairo_" #name)); \
    return found;                                                                                        \
  }())

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;
using Surface = Owned<cairo_surface_t>;

void require(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS) throw InputError(std::string("cannot draw: ") + CAIRO(status_to_string)(status));
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

void use_colour(cairo_t* cairo, Colour colour) {
  const auto [red, green, blue] = channels_of(colour);
  CAIRO(set_source_rgb)(cairo, red, green, blue);
}

void ink_path(cairo_t* cairo, const std::optional<Pen>& pen, std::optional<Colour> fill) {
  if (fill) {
    use_colour(cairo, *fill);
    CAIRO(fill_preserve)(cairo);
  }
  if (!pen) return;
  const std::array dashes{pen->dash, pen->gap};
  use_colour(cairo, pen->colour);
  CAIRO(set_line_width)(cairo, pen->width);
  CAIRO(set_dash)(cairo, dashes.data(), pen->gap > 0 ? 2 : 0, 0);
  CAIRO(stroke_preserve)(cairo);
}

void paint(cairo_t* cairo, const Path& path) {
  const std::vector<Spot>& s = path.spots;
  for (std::size_t i = 0; i < s.size(); ++i) {
    if (i == 0 || !path.curved) {
      CAIRO(line_to)(cairo, s[i].x, s[i].y);
    } else if (i % 3 == 0) {
      CAIRO(curve_to)(cairo, s[i - 2].x, s[i - 2].y, s[i - 1].x, s[i - 1].y, s[i].x, s[i].y);
    }
  }
  if (path.closed) CAIRO(close_path)(cairo);
  ink_path(cairo, path.pen, path.fill);
}

void paint(cairo_t* cairo, const Disc& disc) {
  CAIRO(arc)(cairo, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
  ink_path(cairo, disc.pen, disc.fill);
}

/// Takes up the text's font, and gives the text's width in it.
double measure(cairo_t* cairo, const Text& text) {
  const auto weight = text.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL;
  CAIRO(select_font_face)(cairo, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, weight);
  CAIRO(set_font_size)(cairo, text.size);
  cairo_text_extents_t extents{};
  CAIRO(text_extents)(cairo, text.text.c_str(), &extents);
  return extents.x_advance;
}

void paint(cairo_t* cairo, const Text& text) {
  const double width = measure(cairo, text);
  const double before = text.align == Align::left ? 0 : text.align == Align::right ? 1 : 0.5;
  CAIRO(move_to)(cairo, text.at.x - before * width, text.baseline());
  use_colour(cairo, text.colour);
  CAIRO(show_text)(cairo, text.text.c_str());
}

Owned<cairo_t> context_on(const Surface& surface) {
  Owned<cairo_t> context(CAIRO(create)(surface.get()), CAIRO(destroy));
  cairo_t* cairo = context.get();
  CAIRO(set_line_cap)(cairo, CAIRO_LINE_CAP_ROUND);
  CAIRO(set_line_join)(cairo, CAIRO_LINE_JOIN_ROUND);
  // The desktop's settings for screen fonts must not reach the file.
  const Owned<cairo_font_options_t> options(CAIRO(font_options_create)(), CAIRO(font_options_destroy));
  CAIRO(font_options_set_antialias)(options.get(), CAIRO_ANTIALIAS_GRAY);
  CAIRO(font_options_set_hint_style)(options.get(), CAIRO_HINT_STYLE_NONE);
  CAIRO(font_options_set_hint_metrics)(options.get(), CAIRO_HINT_METRICS_OFF);
  CAIRO(set_font_options)(cairo, options.get());
  return context;
}

void paint_scene(const Surface& surface, const Scene& scene, const Box& paper, double scale) {
  const Owned<cairo_t> context = context_on(surface);
  cairo_t* cairo = context.get();
  use_colour(cairo, palette::paper);
  CAIRO(paint)(cairo);
  CAIRO(scale)(cairo, scale, scale);
  CAIRO(translate)(cairo, -paper.left, -paper.top);
  for (const Mark& mark : scene.marks()) {
    CAIRO(new_path)(cairo);
    std::visit([cairo](const auto& each) { paint(cairo, each); }, mark);
  }
  require(CAIRO(status)(cairo));
}

}  // namespace

std::string to_png(const Scene& scene) {
  constexpr double dots_per_inch = 300, most_pixels = 16e6, longest_side = 30000;
  const double width = scene.page().width(), height = scene.page().height();
  const double scale =
      std::min({dots_per_inch / 72, std::sqrt(most_pixels / (width * height)), longest_side / std::max(width, height)});
  const Surface surface(CAIRO(image_surface_create)(CAIRO_FORMAT_RGB24, static_cast<int>(std::ceil(width * scale)),
                                                    static_cast<int>(std::ceil(height * scale))),
                        CAIRO(surface_destroy));
  paint_scene(surface, scene, scene.page(), scale);
  std::string bytes;
  require(CAIRO(surface_write_to_png_stream)(surface.get(), append_bytes, &bytes));
  return bytes;
}

std::string to_pdf(const Scene& scene) { return to_pdf({&scene, 1}, scene.page(), scene.title); }

std::string to_pdf(std::span<const Scene> pages, const Box& paper, const std::string& title) {
  std::string bytes;
  const Surface surface(CAIRO(pdf_surface_create_for_stream)(append_bytes, &bytes, paper.width(), paper.height()),
                        CAIRO(surface_destroy));
  // A fixed date makes the file the same on every run.
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_TITLE, printable(title).c_str());
  for (const Scene& page : pages) {
    paint_scene(surface, page, paper, 1);
    CAIRO(surface_show_page)(surface.get());
  }
  CAIRO(surface_finish)(surface.get());
  require(CAIRO(surface_status)(surface.get()));
  return bytes;
}

double printed_width(const std::string& text, double size, bool bold) {
  const Surface surface(CAIRO(image_surface_create)(CAIRO_FORMAT_A8, 1, 1), CAIRO(surface_destroy));
  return measure(context_on(surface).get(), {.text = printable(text), .size = size, .bold = bold});
}

}  // namespace pencil::draw
