// Where the HUD's elements are on the screen, and which one has the focus. tenon.hpp does not include this
// header.
//
//     const auto rect = world().service<tenon::HudScreen>()->rect_of(entity());
#pragma once

#include <tenon/entity.hpp>
#include <tenon/overlay.hpp>

namespace tenon {

class HudScreen {
public:
    /// Returns an element's rectangle in pixels, or nothing if it is not shown.
    [[nodiscard]] virtual std::optional<PixelRect> rect_of(Entity element) = 0;

    /// Returns the topmost element at that pixel, or an empty handle.
    [[nodiscard]] virtual Entity element_at(const Vec2& pixel) = 0;

    /// Returns the topmost element under the mouse pointer. While the cursor is locked, there is none.
    [[nodiscard]] virtual Entity under_pointer() = 0;

    /// Returns the number of pixels per HUD unit.
    [[nodiscard]] virtual float scale() = 0;

    [[nodiscard]] virtual Entity focus() const = 0;
    virtual void set_focus(Entity element) = 0;

    /// Gives the element the focus, and all input until it leaves a press or a move unhandled. An empty
    /// handle ends that.
    virtual void capture(Entity element) = 0;
    [[nodiscard]] virtual Entity captured() const = 0;

    /// Returns true if a modal element, such as a dialog, was shown at the start of this frame.
    [[nodiscard]] virtual bool is_modal() const = 0;

    /// Returns how often the elements have been laid out. That happens only after one has changed.
    [[nodiscard]] virtual int layouts() const = 0;

protected:
    ~HudScreen() = default;
};

/// The interface through which a package translates the HUD's text. tenon.ui provides it.
class HudTranslator {
public:
    /// Returns the text in the current language, or else as it is. The result is valid until revision()
    /// changes.
    [[nodiscard]] virtual std::string_view translate(std::string_view text) = 0;

    [[nodiscard]] virtual bool is_right_to_left() = 0;

    /// Changes whenever a translation may have changed.
    [[nodiscard]] virtual std::uint64_t revision() = 0;

    /// Returns codes such as "en" and "pt_BR". The first is the language in which the game is written.
    [[nodiscard]] virtual std::vector<std::string> languages() = 0;
    [[nodiscard]] virtual std::string language() = 0;

    /// If there is no such language, it logs an error and returns false.
    virtual bool set_language(const std::string& code) = 0;

protected:
    ~HudTranslator() = default;
};

}  // namespace tenon
