// The canvas of a plugin's panel, without a window: it passes input on, and records what the plugin draws.
#pragma once

#include "authoring/plugins/plugin_menus.hpp"

#include <tenon/editor_panel.hpp>

namespace tenon {

struct CanvasShape {
    enum class Kind : std::uint8_t { rectangle, polygon, polyline, text };

    Kind kind = Kind::rectangle;
    Color color;
    PixelRect rect{};
    std::vector<Vec2> points{};
    std::string text{};
    float amount = 0;  ///< A rectangle's corner radius, a line's width, or a text's alignment.
};

struct CanvasDrawing {
    std::vector<CanvasShape> shapes;
    bool is_animated = false;
};

/// It finds the plugin by its type on each use, so it outlives a hot reload.
class CanvasPanel {
public:
    CanvasPanel(Workspace& workspace, PluginMenus& menus, std::string type)
        : workspace_(&workspace), menus_(&menus), type_(std::move(type)) {}

    [[nodiscard]] std::vector<std::string> keys() const;
    [[nodiscard]] CanvasDrawing draw(const Vec2& size);

    void refresh();
    void hide();
    void press(const CanvasPointer& pointer);
    void drag(const CanvasPointer& pointer);
    void release(const CanvasPointer& pointer);
    void scroll(const CanvasPointer& pointer, float steps);
    void press_key(std::string_view key);

private:
    void call(std::string_view callback, const std::function<void(EditorPanelPlugin&)>& code);
    void begin_step();
    void end_step();

    Workspace* workspace_;
    PluginMenus* menus_;
    std::string type_;
};

}  // namespace tenon
