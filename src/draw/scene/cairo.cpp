#include <cairo-pdf.h>
#include <cairo.h>
#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <numbers>

#include "draw/scene/back_ends.hpp"
#include "pencil/error.hpp"

namespace pencil::draw {
namespace {

/// cairo brings twenty libraries with it, which would double the start-up time of every command if it were linked.
struct Cairo {
  void* library = dlopen("libcairo.so.2", RTLD_LAZY);

  void* find(const char* name) const {
    void* function = library ? dlsym(library, name) : nullptr;
    if (!function) throw InputError("PNG and PDF need the cairo library (libcairo2); SVG and TikZ do not");
    return function;
  }

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a member's name
#define FUNCTION(name) decltype(&cairo_##name) name = reinterpret_cast<decltype(&cairo_##name)>(find("cairo_" #name))
  FUNCTION(arc);
  FUNCTION(close_path);
  FUNCTION(create);
  FUNCTION(curve_to);
  FUNCTION(destroy);
  FUNCTION(fill_preserve);
  FUNCTION(font_options_create);
  FUNCTION(font_options_destroy);
  FUNCTION(font_options_set_antialias);
  FUNCTION(font_options_set_hint_metrics);
  FUNCTION(font_options_set_hint_style);
  FUNCTION(image_surface_create);
  FUNCTION(line_to);
  FUNCTION(move_to);
  FUNCTION(new_path);
  FUNCTION(paint);
  FUNCTION(pdf_surface_create_for_stream);
  FUNCTION(pdf_surface_set_metadata);
  FUNCTION(scale);
  FUNCTION(select_font_face);
  FUNCTION(set_dash);
  FUNCTION(set_font_options);
  FUNCTION(set_font_size);
  FUNCTION(set_line_cap);
  FUNCTION(set_line_join);
  FUNCTION(set_line_width);
  FUNCTION(set_source_rgb);
  FUNCTION(show_text);
  FUNCTION(status);
  FUNCTION(status_to_string);
  FUNCTION(stroke_preserve);
  FUNCTION(surface_destroy);
  FUNCTION(surface_finish);
  FUNCTION(surface_status);
  FUNCTION(surface_write_to_png_stream);
  FUNCTION(text_extents);
  FUNCTION(translate);
#undef FUNCTION
};

const Cairo& cairo() {
  static const Cairo loaded;
  return loaded;
}

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

void require(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS) throw InputError(std::string("cannot draw: ") + cairo().status_to_string(status));
}

cairo_status_t append_bytes(void* bytes, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

class Painter {
 public:
  explicit Painter(const Surface& surface) : context_(api_.create(surface.get())) {
    api_.set_line_cap(context_, CAIRO_LINE_CAP_ROUND);
    api_.set_line_join(context_, CAIRO_LINE_JOIN_ROUND);
    // The desktop's settings for screen fonts must not reach the file.
    cairo_font_options_t* options = api_.font_options_create();
    api_.font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    api_.font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    api_.font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    api_.set_font_options(context_, options);
    api_.font_options_destroy(options);
  }
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter() { api_.destroy(context_); }

  void paint(const Scene& scene, double scale) {
    use(0xFFFFFF);
    api_.paint(context_);
    api_.scale(context_, scale, scale);
    api_.translate(context_, -scene.page().left, -scene.page().top);
    for (const Mark& mark : scene.marks()) {
      api_.new_path(context_);
      std::visit([this](const auto& each) { paint(each); }, mark);
    }
    require(api_.status(context_));
  }

 private:
  void use(Colour colour) {
    api_.set_source_rgb(context_, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
  }

  void ink(const std::optional<Pen>& pen, std::optional<Colour> fill) {
    if (fill) {
      use(*fill);
      api_.fill_preserve(context_);
    }
    if (!pen) return;
    const std::array dashes{pen->dash, pen->gap};
    use(pen->colour);
    api_.set_line_width(context_, pen->width);
    api_.set_dash(context_, dashes.data(), pen->gap > 0 ? 2 : 0, 0);
    api_.stroke_preserve(context_);
  }

  void paint(const Path& path) {
    const std::vector<Spot>& s = path.spots;
    for (std::size_t i = 0; i < s.size(); ++i) {
      if (i == 0 || !path.curved) {
        api_.line_to(context_, s[i].x, s[i].y);
      } else if (i % 3 == 0) {
        api_.curve_to(context_, s[i - 2].x, s[i - 2].y, s[i - 1].x, s[i - 1].y, s[i].x, s[i].y);
      }
    }
    if (path.closed) api_.close_path(context_);
    ink(path.pen, path.fill);
  }

  void paint(const Disc& disc) {
    api_.arc(context_, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
    ink(disc.pen, disc.fill);
  }

  void paint(const Text& text) {
    const auto weight = text.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL;
    api_.select_font_face(context_, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, weight);
    api_.set_font_size(context_, text.size);
    cairo_text_extents_t extents{};
    api_.text_extents(context_, text.text.c_str(), &extents);
    const double before = text.align == Align::left ? 0 : text.align == Align::right ? 1 : 0.5;
    api_.move_to(context_, text.at.x - before * extents.x_advance, text.baseline());
    use(text.colour);
    api_.show_text(context_, text.text.c_str());
  }

  const Cairo& api_ = cairo();
  cairo_t* context_;
};

}  // namespace

std::string to_png(const Scene& scene) {
  constexpr double dots_per_inch = 300, most_pixels = 16e6, longest_side = 30000;
  const double width = scene.page().width(), height = scene.page().height();
  const double scale =
      std::min({dots_per_inch / 72, std::sqrt(most_pixels / (width * height)), longest_side / std::max(width, height)});
  const Surface surface(cairo().image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(std::ceil(width * scale)),
                                                     static_cast<int>(std::ceil(height * scale))),
                        cairo().surface_destroy);
  Painter(surface).paint(scene, scale);
  std::string bytes;
  require(cairo().surface_write_to_png_stream(surface.get(), append_bytes, &bytes));
  return bytes;
}

std::string to_pdf(const Scene& scene) {
  std::string bytes;
  const Box page = scene.page();
  const Surface surface(cairo().pdf_surface_create_for_stream(append_bytes, &bytes, page.width(), page.height()),
                        cairo().surface_destroy);
  // A fixed date makes the file the same on every run.
  cairo().pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "2000-01-01T00:00:00Z");
  cairo().pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE,
                                   to_utf8(characters_of(scene.title)).c_str());
  Painter(surface).paint(scene, 1);
  cairo().surface_finish(surface.get());
  require(cairo().surface_status(surface.get()));
  return bytes;
}

}  // namespace pencil::draw
