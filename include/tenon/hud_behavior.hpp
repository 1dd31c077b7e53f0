// Adding a kind of element to the HUD. A component holds the values, and a behaviour lays them out, paints
// them and handles the input:
//
//     struct Dot : tenon::HudElement {};
//     struct DotBehavior : tenon::HudBehaviorOf<Dot> {
//         void paint(const Dot& dot, tenon::HudPainter& painter) const override {
//             painter.draw({.rect = painter.part().rect, .color = dot.color, .corner_radius = 100});
//         }
//     };
//     TENON_COMPONENT(Dot, "HUD/Dot");
//     TENON_HUD_BEHAVIOR(DotBehavior);
//
// Lengths are HUD units. In a right-to-left language, a behaviour still works from left to right, and the HUD
// mirrors what it paints, how it places its children, and its input.
#pragma once

#include <tenon/change_key.hpp>
#include <tenon/components/hud.hpp>
#include <tenon/hud_screen.hpp>
#include <tenon/registration.hpp>
#include <tenon/text_layout.hpp>

namespace tenon {

/// The base class of components that have no rectangle of their own, and change their entity's element.
class HudModifier : public ComponentPlugin {
protected:
    HudModifier() = default;
};

/// What the behaviours of an entity say about it in one frame.
struct HudTraits {
    // These start with the parent's values.
    float opacity = 1;
    bool disabled = false;  ///< It is shown, but takes no input.
    bool translates = true;
    bool on_top = false;          ///< It is painted over everything, and the pointer passes through it.
    const void* theme = nullptr;  ///< For the package that sets it.

    bool hidden = false;     ///< This hides its descendants too.
    bool clips = false;      ///< Its descendants are cut off at its rectangle.
    bool floats = false;     ///< It is placed by its anchor, even if its parent arranges its children.
    bool on_screen = false;  ///< It floats, and its anchor refers to the screen.
    bool is_modal = false;   ///< The elements on lower layers take no input, and it takes the focus.
    int layer = 0;           ///< It is added to the element's own layer.
    float grow = 0;          ///< Its share of the free space in its parent.
    Vec2 shift{0};           ///< Moves it and its descendants.

    /// Add every other value on which your measuring and arranging depend.
    ChangeKey layout;
};

/// What input a component takes in one frame.
struct HudRole {
    bool takes_pointer = false;
    bool focusable = false;
    bool takes_focus = false;   ///< It gets the focus when nothing else has it.
    bool yields_focus = false;  ///< It is focusable only if none of its descendants is.
};

enum class HudState : std::uint8_t { normal, hovered, focused, pressed, disabled };

/// One component as the HUD sees it.
struct HudPart {
    Entity entity;
    World* world = nullptr;
    HudScreen* screen = nullptr;
    HudTranslator* translator = nullptr;  ///< Null if its text is not translated.
    TextLayout* texts = nullptr;
    const HudTraits* traits = nullptr;
    PixelRect rect;
    Vec2 screen_size{0};
    float scale = 1;  ///< Pixels per unit.
    HudState state = HudState::normal;
    HudState previous_state = HudState::normal;
    float state_seconds = 0;  ///< The real time since its state changed.
    bool is_captured = false;
    bool is_mirrored = false;
    bool is_revealed = false;  ///< Whether it or a descendant is selected in the editor.

    [[nodiscard]] std::string_view translate(std::string_view text) const {
        return translator != nullptr ? translator->translate(text) : text;
    }

    /// Converts between the screen and the left-to-right space in which its behaviour works.
    [[nodiscard]] PixelRect mirrored(const PixelRect& other) const {
        return {{is_mirrored ? (2 * rect.center().x) - other.corner.x - other.size.x : other.corner.x,
                 other.corner.y},
                other.size};
    }

    /// Lays out text whose lengths are units. The result is in pixels.
    [[nodiscard]] std::shared_ptr<const TextBlock> lay_out(StyledText text) const;
};

/// The children that an element arranges.
class HudChildren {
public:
    [[nodiscard]] virtual std::size_t size() const = 0;
    [[nodiscard]] virtual float grow(std::size_t child) const = 0;
    [[nodiscard]] virtual bool is_revealed(std::size_t child) const = 0;

    // These return the size that a child asks for.
    [[nodiscard]] virtual float width(std::size_t child) const = 0;
    [[nodiscard]] virtual float height(std::size_t child, float width) = 0;

    /// A child that is not placed is hidden.
    virtual void place(std::size_t child, const PixelRect& rect) = 0;

    /// Keeps a size, such as that of the scrolled content, for painting and input.
    virtual void set_extent(const Vec2& extent) = 0;

protected:
    ~HudChildren() = default;
};

/// A rectangle to paint. OverlayQuad explains the members.
struct HudBox {
    PixelRect rect;
    Color color;
    float corner_radius = 0;
    float border = 0;
    float blur = 0;
    std::shared_ptr<const Image> image{};
    PixelRect source{.size = Vec2{1}};
};

struct HudTextLook {
    Color color;
    std::span<const Color> run_colors{};  ///< If there are any, each multiplies the colour of one run.
    Color outline_color{.r = 0, .g = 0, .b = 0};
    Color shadow_color{.a = 0};
    Vec2 shadow_offset{0};
};

/// Paints one component, with its entity's opacity and clipping.
class HudPainter {
public:
    HudPainter(OverlayCanvas& canvas, const HudPart& part, const PixelRect& clip, const Vec2& extent);

    [[nodiscard]] const HudPart& part() const { return part_; }

    /// Returns what the last layout passed to HudChildren::set_extent().
    [[nodiscard]] Vec2 extent() const { return extent_; }

    /// Returns a painter that also cuts off what is outside that rectangle.
    [[nodiscard]] HudPainter clipped(const PixelRect& rect) const;

    /// Returns a painter that does not mirror, as for placing things inside a text.
    [[nodiscard]] HudPainter unmirrored() const;

    void draw(const HudBox& box) const;
    void line(const Vec2& from, const Vec2& to, const Color& color, float width) const;

    /// Returns the text's top left corner on the screen. `alignment` is from (0, 0) at the top left to (1,
    /// 1).
    Vec2 draw(const TextBlock& text, const PixelRect& rect, const Vec2& alignment,
              const HudTextLook& look) const;

private:
    [[nodiscard]] Color faded(Color color) const;

    OverlayCanvas* canvas_;
    HudPart part_;
    PixelRect clip_;  // Pixels.
    Vec2 extent_;
};

struct HudInput {
    enum class Kind : std::uint8_t {
        frame,  ///< Comes first in each frame, to the focus and to all its ancestors.
        press,  ///< Of the left mouse button.
        drag,   ///< Comes in each frame while that button is held, and in each frame of a capture.
        release,
        click,   ///< A press and a release on the element, or Enter, Space or the south button.
        move,    ///< An arrow key, the D-pad or the left stick. If nothing handles it, it moves the focus.
        cancel,  ///< Escape or the east button.
        scroll,  ///< The wheel, in notches downwards.
        reveal,  ///< A descendant with that `rect` has got the focus.
        leave,   ///< The element has lost its capture.
    };

    Kind kind = Kind::frame;
    Vec2 point{0};      ///< The pointer.
    Vec2 direction{0};  ///< Right and down.
    PixelRect rect{};
    bool by_pointer = false;
    Vec2 extent{0};  ///< See HudPainter::extent().
};

/// The untyped form of HudBehaviorOf.
class HudBehavior {
public:
    struct Type {
        TypeKey key{};
        std::size_t size = 0;  ///< A component gets the behaviour of its largest base class.
        bool arranges_children = false;
    };

    [[nodiscard]] virtual Type type() const = 0;
    [[nodiscard]] virtual HudRole describe_any(const Plugin& component, const HudPart& part,
                                               HudTraits& traits) const = 0;
    [[nodiscard]] virtual float width_of_any(const Plugin& component, const HudPart& part,
                                             HudChildren& children) const = 0;
    [[nodiscard]] virtual float height_of_any(const Plugin& component, const HudPart& part,
                                              HudChildren& children, float width) const = 0;
    virtual void arrange_any(const Plugin& component, const HudPart& part, HudChildren& children) const = 0;
    [[nodiscard]] virtual PixelRect input_rect_of_any(const Plugin& component, const HudPart& part) const = 0;
    virtual void paint_any(const Plugin& component, HudPainter& painter, bool on_top) const = 0;
    virtual bool handle_any(Plugin& component, const HudPart& part, const HudInput& input) const = 0;

protected:
    ~HudBehavior() = default;
};

/// The behaviour of `Component`, which derives from HudElement or HudModifier. One object serves all such
/// components, so keep no state in it. Only handle() may change the world.
template <class Component, bool ArrangesChildren = false>
class HudBehaviorOf : public HudBehavior {
public:
    /// Called in each frame, before the part has a rectangle.
    [[nodiscard]] virtual HudRole describe(const Component& /*component*/, const HudPart& /*part*/,
                                           HudTraits& /*traits*/) const {
        return {};
    }

    // An element is at least as large as its content.
    [[nodiscard]] virtual float content_width(const Component& /*component*/, const HudPart& /*part*/,
                                              HudChildren& /*children*/) const {
        return 0;
    }
    [[nodiscard]] virtual float content_height(const Component& /*component*/, const HudPart& /*part*/,
                                               HudChildren& /*children*/, float /*width*/) const {
        return 0;
    }

    virtual void arrange(const Component& /*component*/, const HudPart& /*part*/,
                         HudChildren& /*children*/) const {}

    /// Returns where it takes the pointer and has the focus.
    [[nodiscard]] virtual PixelRect input_rect(const Component& /*component*/, const HudPart& part) const {
        return part.rect;
    }

    virtual void paint(const Component& /*component*/, HudPainter& /*painter*/) const {}

    /// Paints over all elements, with no clipping. It is called only while the part has the focus or the
    /// pointer.
    virtual void paint_on_top(const Component& /*component*/, HudPainter& /*painter*/) const {}

    /// Returns whether it has used the input. Otherwise the entity's other components and then its ancestors
    /// get it.
    virtual bool handle(Component& /*component*/, const HudPart& /*part*/, const HudInput& /*input*/) const {
        return false;
    }

protected:
    ~HudBehaviorOf() = default;

private:
    static const Component& typed(const Plugin& component) {
        return static_cast<const Component&>(component);
    }

    [[nodiscard]] Type type() const final {
        return {type_key<Component>, sizeof(Component), ArrangesChildren};
    }
    [[nodiscard]] HudRole describe_any(const Plugin& component, const HudPart& part,
                                       HudTraits& traits) const final {
        return describe(typed(component), part, traits);
    }
    [[nodiscard]] float width_of_any(const Plugin& component, const HudPart& part,
                                     HudChildren& children) const final {
        return content_width(typed(component), part, children);
    }
    [[nodiscard]] float height_of_any(const Plugin& component, const HudPart& part, HudChildren& children,
                                      float width) const final {
        return content_height(typed(component), part, children, width);
    }
    void arrange_any(const Plugin& component, const HudPart& part, HudChildren& children) const final {
        arrange(typed(component), part, children);
    }
    [[nodiscard]] PixelRect input_rect_of_any(const Plugin& component, const HudPart& part) const final {
        return input_rect(typed(component), part);
    }
    void paint_any(const Plugin& component, HudPainter& painter, bool on_top) const final {
        on_top ? paint_on_top(typed(component), painter) : paint(typed(component), painter);
    }
    bool handle_any(Plugin& component, const HudPart& part, const HudInput& input) const final {
        return handle(static_cast<Component&>(component), part, input);
    }
};

namespace detail {

template <class Behavior>
const HudBehavior& hud_behavior() {
    struct Final final : Behavior {};
    static const Final behavior;
    return behavior;
}

}  // namespace detail
}  // namespace tenon

/// Registers a class that derives from HudBehaviorOf.
#define TENON_HUD_BEHAVIOR(Behavior)                                                                         \
    TENON_EXTENSION(::tenon::HudBehavior, ::tenon::detail::hud_behavior<Behavior>())
