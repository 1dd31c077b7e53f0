// The Animation Graph panel. It follows the selection, handles the pointer, and writes the changes to the
// asset.
#include "graph/graph_diagram.hpp"
#include "graph/graph_edits.hpp"
#include "graph/graph_rows.hpp"
#include "shared/canvas_style.hpp"

#include <tenon/content.hpp>

#include <algorithm>

namespace tenon::characters {
namespace {

/// Returns the models whose clips an entity can play.
std::vector<ModelRef> clip_files_of(Entity entity) {
    std::vector<ModelRef> files;
    if (const auto* renderer = entity.read<MeshRenderer>(); renderer != nullptr && renderer->mesh.model) {
        files.push_back({renderer->mesh.model});
    }
    if (const auto* animator = entity.read<Animator>()) {
        files.append_range(animator->clip_files);
    }
    return files;
}

class AnimationGraphPanel final : public EditorPanelPlugin {
public:
    PanelInfo info() override {
        return {.title = "Animation Graph",
                .icon = "diagram-project",
                .place = PanelInfo::Place::scene,
                .has_canvas = true,
                .canvas_keys = {"Del", "F"}};
    }

    void on_refresh() override {
        follow_selection();
        if (drag_ == Drag::none) {
            read_graph();
        }
    }

    void on_scene_reset() override { session_.running = {}; }
    void on_play_mode_changed(bool /*playing*/) override { session_.running = {}; }

    void on_inspect(InspectorLayout& layout) override {
        offer_new_graph(layout);
        find_running();
        if (!is_readable_) {
            return;
        }
        layout.note(asset_.path);
        if (const std::string step = lay_out_graph_rows(layout, session_); !step.empty()) {
            save(step);
        }
    }

    void on_canvas(PanelCanvas& canvas) override {
        view_.canvas_size = canvas.size();
        find_running();
        const GraphLayer* layer = is_readable_ ? session_.layer() : nullptr;
        if (layer == nullptr) {
            draw_hint(canvas, is_readable_ ? "Double-click to add a state."
                                           : "Select a character or an animation graph.");
            return;
        }
        const GraphDiagram diagram{session_, *layer, view_};
        if (std::exchange(framed_, concat(asset_.path, '/', session_.layer_name)) != framed_) {
            view_ = diagram.framed();
        }
        diagram.draw(canvas);
        if (drag_ == Drag::transition) {
            diagram.draw_new_transition(canvas, session_.selected.key, pointer_);
        }
        if (layer->transitions.empty()) {
            canvas.text(
                "Double-click to add a state. Drag from a state's dot to another state to add a transition.",
                {{8, 28}, {canvas.size().x - 16, 20}}, ink::dim, 1);
        }
    }

    void on_press(const CanvasPointer& pointer) override {
        pointer_ = pointer.position;
        drag_ = Drag::view;
        if (!is_readable_ || pointer.button == CanvasPointer::Button::middle) {
            return;
        }
        if (const GraphLayer* layer = session_.layer()) {
            const GraphDiagram diagram{session_, *layer, view_};
            if (const std::string tab = diagram.tab_at(pointer_); !tab.empty()) {
                session_.layer_name = tab;
                session_.selected = {};
                return;
            }
            press_on(diagram, pointer);
        }
        if (pointer.is_double_click && session_.selected.kind == GraphItem::Kind::none) {
            session_.layer_name =
                session_.layer() != nullptr ? session_.layer_name : add_layer(session_.graph);
            session_.selected = {GraphItem::Kind::state,
                                 add_state(*session_.layer(), snapped(view_.to_diagram(pointer_)))};
            save("Add State");
        }
    }

    void on_drag(const CanvasPointer& pointer) override {
        const Vec2 moved = (pointer.position - std::exchange(pointer_, pointer.position)) / view_.zoom;
        if (drag_ == Drag::view) {
            view_.center -= moved;
        } else if (drag_ == Drag::node) {
            dragged_to_ += moved;
            GraphLayer& layer = *session_.layer();
            const std::string& key = session_.selected.key;
            (key.empty() ? layer.any_state_position : layer.states[key].position) = snapped(dragged_to_);
        }
    }

    void on_release(const CanvasPointer& pointer) override {
        const Drag drag = std::exchange(drag_, Drag::none);
        if (drag == Drag::node) {
            save("Move State");
        } else if (drag == Drag::transition) {
            GraphLayer& layer = *session_.layer();
            const GraphDiagram diagram{session_, layer, view_};
            const std::string from = session_.selected.key;
            const GraphItem target = diagram.item_at(pointer.position);
            if (target.kind == GraphItem::Kind::state &&
                (target.key != from || glm::distance(pointer.position, pressed_at_) > 20)) {
                session_.selected = {GraphItem::Kind::transition, add_transition(layer, from, target.key)};
                save("Add Transition");
            }
        }
    }

    void on_scroll(const CanvasPointer& pointer, float steps) override {
        const Vec2 under = view_.to_diagram(pointer.position);
        view_.zoom = std::clamp(view_.zoom * std::pow(1.1F, steps), 0.3F, 1.5F);
        view_.center += under - view_.to_diagram(pointer.position);
    }

    void on_key(std::string_view key) override {
        if (key == "F") {
            framed_.clear();
        } else if (const bool is_state = session_.selected.kind == GraphItem::Kind::state;
                   is_readable_ && remove_selected(session_)) {
            save(is_state ? "Delete State" : "Delete Transition");
        }
    }

private:
    enum class Drag : std::uint8_t { none, view, node, transition };

    static Vec2 snapped(const Vec2& point) { return (glm::round(point / 10.0F) * 10.0F) + 0.0F; }

    void press_on(const GraphDiagram& diagram, const CanvasPointer& pointer) {
        const GraphItem& item = session_.selected = diagram.item_at(pointer_);
        if (item.kind == GraphItem::Kind::state || item.kind == GraphItem::Kind::any_state) {
            const bool connects =
                pointer.button == CanvasPointer::Button::right || diagram.is_on_port(item.key, pointer_);
            drag_ = connects ? Drag::transition : Drag::node;
            dragged_to_ = diagram.position_of(item.key);
            pressed_at_ = pointer_;
        }
    }

    /// Returns the selected character: an entity with a controller, or with one on an ancestor or a
    /// descendant.
    [[nodiscard]] Entity selected_character() const {
        const Entity owner = editor().selected_with<AnimationController>();
        const std::vector<Entity> selection = editor().selection();
        const std::vector<Entity> below = owner || selection.empty()
                                              ? std::vector<Entity>{}
                                              : selection.back().entities_with<AnimationController>();
        return below.size() == 1 ? below.front() : owner;
    }

    /// The panel keeps its graph until another one is selected.
    void follow_selection() {
        AssetRef chosen;
        if (const Entity character = selected_character()) {
            character_ = character.id();
            chosen = character.read<AnimationController>()->graph;
        }
        for (const AssetRef& asset : editor().selected_assets()) {
            chosen = editor().read_data<AnimationGraph>(asset) ? asset : chosen;
        }
        if (chosen && drag_ == Drag::none && std::exchange(asset_, chosen) != chosen) {
            session_.selected = {};
        }
    }

    /// The world may have been replaced by a past frame's, so the entity is looked up each time.
    void find_running() {
        const Entity character = editor().world().find(character_);
        const auto* controller = character.read<AnimationController>();
        const bool plays_it = controller != nullptr && !controller->layers.empty() &&
                              (asset_.id && controller->graph.id ? asset_.id == controller->graph.id
                                                                 : asset_.path == controller->graph.path);
        session_.running = plays_it ? character : Entity{};
    }

    void read_graph() {
        std::optional<AnimationGraph> graph = editor().read_data<AnimationGraph>(asset_);
        is_readable_ = graph.has_value();
        session_.graph = std::move(graph).value_or(AnimationGraph{});
        if (session_.layer() == nullptr) {
            session_.layer_name = session_.graph.base_layer();
            session_.selected = {};
        }
        const ClipFiles files{
            session_.graph, [this](const AssetRef& file) { return editor().world().content().model(file); }};
        session_.problems = problems_of(session_.graph, files);
        session_.clips = files.clip_names();
        session_.bones = files.bone_names();
    }

    void save(std::string_view step) { editor().edit_data(step, asset_, session_.graph); }

    void offer_new_graph(InspectorLayout& layout) {
        const std::vector<Entity> selection = editor().selection();
        const Entity entity =
            selection.size() == 1 && editor().selected_assets().empty() ? selection.front() : Entity{};
        const auto* controller = entity.read<AnimationController>();
        if (editor().world().playing() || (controller != nullptr && controller->graph) ||
            clip_files_of(entity).empty() || (controller == nullptr && selected_character()) ||
            !layout.button("New Graph for Selection")) {
            return;
        }
        AnimationGraph graph{.clip_files = clip_files_of(entity)};
        add_layer(graph);
        const DataRef<AnimationGraph> made = editor().create_data(new_asset_path(entity, "graph"), graph);
        entity.add<Animator>();
        entity.add<AnimationController>()->graph = made;
    }

    AssetRef asset_;
    Id character_;
    bool is_readable_ = false;
    GraphSession session_;
    DiagramView view_;
    std::string framed_;  // The graph and the layer that the view was fitted to.

    Drag drag_ = Drag::none;
    Vec2 pointer_{0};
    Vec2 pressed_at_{0};
    Vec2 dragged_to_{0};
};
TENON_EDITOR_PANEL(AnimationGraphPanel);

}  // namespace
}  // namespace tenon::characters
