// The Keyframes panel, which edits the clip of an AttributeAnimator on the entities that it animates.
#include "keyframes/clip_preview.hpp"
#include "keyframes/dope_sheet.hpp"
#include "keyframes/key_rows.hpp"
#include "shared/canvas_style.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

namespace tenon::characters {
namespace {

/// Replaces the track's key at that time, or adds one. Returns its index.
std::size_t put_key(AttributeTrack& track, float time, KeyedValue value, const ValueType& type) {
    if (type.kind == ValueKind::quat &&
        !track.keys.empty()) {  // Of a rotation's two forms, take the nearer one.
        const std::vector<float> near = value_at(track, time, true).value;
        if (near.size() == value.value.size() &&
            std::inner_product(near.begin(), near.end(), value.value.begin(), 0.0F) < 0) {
            std::ranges::transform(value.value, value.value.begin(), std::negate{});
        }
    }
    auto key =
        std::ranges::find_if(track.keys, [&](const AttributeKey& each) { return each.time >= time - 1e-3F; });
    if (key == track.keys.end() || key->time > time + 1e-3F) {
        key = track.keys.insert(key, {{}, time});
    }
    static_cast<KeyedValue&>(*key) = std::move(value);
    return static_cast<std::size_t>(key - track.keys.begin());
}

/// Returns the name by which the animator's tracks know an entity, and adds it to the targets if it is new.
std::string target_name_for(AttributeAnimator& animator, Entity entity) {
    const auto known =
        std::ranges::find_if(animator.targets, [&](const auto& each) { return each.second == entity; });
    return known != animator.targets.end()
               ? known->first
               : animator.targets
                     .emplace(unused_key(animator.targets, entity.name().empty() ? "Target" : entity.name()),
                              entity)
                     .first->first;
}

class KeyframePanel final : public EditorPanelPlugin {
public:
    PanelInfo info() override {
        return {.title = "Keyframes",
                .icon = "film",
                .place = PanelInfo::Place::console,
                .has_canvas = true,
                .canvas_keys = {"Del", "F", "K", "Space"}};
    }

    void on_refresh() override {
        if (drag_ == Drag::none) {
            follow_selection();
        }
        if (play_began_) {
            const std::chrono::duration<float> played = std::chrono::steady_clock::now() - *play_began_;
            time_ = clip_.length() > 0 ? std::fmod(played.count(), clip_.length()) : 0;
        }
        for (const auto& [entity, attribute] : editor().take_entered_values()) {
            preview_.note_entered(entity, attribute);
        }
        if (can_edit() && previews_) {
            preview_.show(*animator(), clip_, time_);
            editor().set_previewed(preview_.entities(editor().world()));
        } else {
            end_preview();
        }
    }

    void on_hide() override { end_preview(); }
    void on_unload() override { end_preview(); }

    void on_canvas(PanelCanvas& canvas) override {
        if (!has_clip()) {
            draw_hint(
                canvas,
                "Select an entity that has an attribute clip, or select any entity and press New Clip.");
            return;
        }
        DopeSheet::Marks marks{.time = can_edit() ? time_ : animator()->time(), .chosen = chosen_};
        for (const auto& [name, track] : clip_.tracks) {
            if (!reading_of(track)) {
                marks.broken.insert(name);
            } else if (preview_.is_changed(*animator(), track)) {
                marks.changed.insert(name);
            }
        }
        sheet_.draw(canvas, clip_, marks);
        if (clip_.tracks.empty()) {
            draw_hint(canvas, "Select an entity, and choose one of its attributes under Add Track.");
        }
        if (play_began_) {
            canvas.keep_animating();
        }
    }

    void on_inspect(InspectorLayout& layout) override {
        if (can_edit()) {
            layout.note(concat(asset_.path, " on ", animator()->entity().name()));
            transport_rows(layout);
            track_rows(layout);
            clip_rows(layout);
        }
        const Entity selected = last_selected();
        const auto* own = selected.read<AttributeAnimator>();
        if (selected && !editor().world().playing() && (own == nullptr || !own->clip) &&
            layout.button("New Clip for Selection")) {
            const DataRef<AttributeClip> made =
                editor().create_data(new_asset_path(selected, "clip"), AttributeClip{});
            selected.add<AttributeAnimator>()->clip = made;
        }
    }

    void on_press(const CanvasPointer& pointer) override {
        pointer_ = pointer.position;
        drag_ = Drag::view;
        if (!can_edit() || pointer.button != CanvasPointer::Button::left) {
            return;
        }
        if (!DopeSheet::is_on_ruler(pointer_)) {
            chosen_ = sheet_.choice_at(clip_, pointer_);
        }
        if (DopeSheet::is_on_names(pointer_)) {
            return;
        }
        const AttributeKey* key = DopeSheet::is_on_ruler(pointer_) ? nullptr : chosen_key();
        drag_ = key != nullptr ? Drag::key : Drag::time;
        go_to(key != nullptr ? key->time : snapped_time(pointer));
        if (pointer.is_double_click && key == nullptr && !DopeSheet::is_on_ruler(pointer_) &&
            !chosen_.track.empty()) {
            preview_.show(*animator(), clip_, time_);
            set_keys();
        }
    }

    void on_drag(const CanvasPointer& pointer) override {
        if (drag_ == Drag::view) {
            sheet_.pan(pointer.position - std::exchange(pointer_, pointer.position));
        } else if (drag_ == Drag::time || drag_ == Drag::moved_key ||
                   std::abs(pointer.position.x - pointer_.x) > 3) {
            go_to(snapped_time(pointer));
            if (AttributeKey* key = drag_ != Drag::time ? chosen_key() : nullptr) {
                drag_ = Drag::moved_key;
                key->time = time_;
            }
        }
    }

    void on_release(const CanvasPointer& /*pointer*/) override {
        if (std::exchange(drag_, Drag::none) == Drag::moved_key) {
            save_keys("Move Key");
        }
    }

    void on_scroll(const CanvasPointer& pointer, float steps) override {
        DopeSheet::is_on_names(pointer.position) ? sheet_.pan({0, 30 * steps})
                                                 : sheet_.zoom(pointer.position, std::pow(1.2F, steps));
    }

    void on_key(std::string_view key) override {
        if (key == "F") {
            sheet_.frame(clip_.length());
        } else if (can_edit()) {
            key == "Del" ? remove_chosen() : key == "K" ? set_keys() : toggle_playing();
        }
    }

private:
    enum class Drag : std::uint8_t { none, view, time, key, moved_key };

    [[nodiscard]] const AttributeAnimator* animator() const {
        return editor().world().find(owner_).read<AttributeAnimator>();
    }
    [[nodiscard]] bool has_clip() const { return is_readable_ && animator() != nullptr; }
    [[nodiscard]] bool can_edit() const { return has_clip() && !editor().world().playing(); }

    [[nodiscard]] Entity last_selected() const {
        const std::vector<Entity> selection = editor().selection();
        return selection.empty() ? Entity{} : selection.back();
    }

    [[nodiscard]] std::expected<AttributeReading, std::string> reading_of(const AttributeTrack& track) const {
        const Entity target = animator()->find_target(track.target);
        return target ? read_attribute(target, editor().world(), track.attribute)
                      : std::unexpected{concat("there is no target or descendant ", quote(track.target))};
    }

    [[nodiscard]] AttributeKey* chosen_key() {
        const auto track = clip_.tracks.find(chosen_.track);
        return track != clip_.tracks.end() && chosen_.key && *chosen_.key < track->second.keys.size()
                   ? &track->second.keys[*chosen_.key]
                   : nullptr;
    }

    [[nodiscard]] float snapped_time(const CanvasPointer& pointer) const {
        const float steps_per_second = pointer.control ? 1000 : 20;
        return std::round(sheet_.time_at(pointer.position) * steps_per_second) / steps_per_second;
    }

    /// The panel keeps its clip while the entities to animate are selected.
    void follow_selection() {
        if (const Entity owner = editor().selected_with<AttributeAnimator>();
            owner && std::exchange(owner_, owner.id()) != owner_) {
            end_preview();
        }
        const AssetRef asset = animator() != nullptr ? animator()->clip : DataRef<AttributeClip>{};
        std::optional<AttributeClip> clip = editor().read_data<AttributeClip>(asset);
        is_readable_ = clip.has_value();
        clip_ = std::move(clip).value_or(AttributeClip{});
        if (std::exchange(asset_, asset) != asset) {
            chosen_ = {};
            time_ = 0;
            sheet_.frame(clip_.length());
        }
    }

    void go_to(float time) {
        time_ = time;
        previews_ = true;
        play_began_.reset();
    }

    void end_preview() {
        previews_ = false;
        play_began_.reset();
        preview_.end(editor().world());
        editor().set_previewed({});
    }

    void toggle_playing() {
        const auto began =
            std::chrono::steady_clock::now() - std::chrono::milliseconds{std::lround(time_ * 1000)};
        play_began_ = play_began_ ? std::nullopt : std::optional{began};
        previews_ = true;
    }

    void save(std::string_view step) { editor().edit_data(step, asset_, clip_); }

    /// Sorts the chosen track's keys first, and keeps the same key chosen.
    void save_keys(std::string_view step) {
        if (const AttributeKey* key = chosen_key()) {
            const AttributeKey kept = *key;
            std::vector<AttributeKey>& keys = clip_.tracks[chosen_.track].keys;
            std::ranges::stable_sort(keys, {}, &AttributeKey::time);
            chosen_.key = std::ranges::find(keys, kept) - keys.begin();
        }
        save(step);
    }

    /// Keys the attributes that the user has changed, and takes those changes out of the scene. If there are
    /// none, it keys the chosen track, or else all of them.
    void set_keys() {
        const auto is_changed = [this](const AttributeTrack& track) {
            return preview_.is_changed(*animator(), track);
        };
        const bool has_changes = std::ranges::any_of(std::views::values(clip_.tracks), is_changed);
        const std::string only = clip_.tracks.contains(chosen_.track) ? chosen_.track : "";
        editor().edit("Set Key", [&] {
            for (auto& [name, track] : clip_.tracks) {
                const auto reading = reading_of(track);
                if (!reading || !(has_changes ? is_changed(track) : only.empty() || name == only)) {
                    continue;
                }
                chosen_ = {name, put_key(track, time_, keyed(*reading), *reading->type)};
                if (has_changes) {
                    preview_.restore(*animator(), track);
                }
            }
            save("Set Key");
        });
        go_to(time_);
    }

    /// A key refers to an entity by the name of a target.
    [[nodiscard]] KeyedValue keyed(const AttributeReading& reading) const {
        return reading.entity
                   ? KeyedValue{.text = target_name_for(*animator()->entity().get<AttributeAnimator>(),
                                                        reading.entity)}
                   : reading.value;
    }

    void remove_chosen() {
        if (const AttributeKey* key = chosen_key()) {
            std::vector<AttributeKey>& keys = clip_.tracks[chosen_.track].keys;
            keys.erase(keys.begin() + (key - keys.data()));
            chosen_.key.reset();
            save("Delete Key");
        } else if (clip_.tracks.erase(std::exchange(chosen_, {}).track) > 0) {
            save("Delete Track");
        }
    }

    void transport_rows(InspectorLayout& layout) {
        const std::array<InspectorLayout::Choice, 3> buttons{
            {{play_began_ ? "Pause" : "Play"}, {"Set Key"}, {"Preview"}}};
        if (int pressed = previews_ ? 2 : -1; layout.choice("", buttons, pressed)) {
            pressed == 0   ? toggle_playing()
            : pressed == 1 ? set_keys()
            : previews_    ? end_preview()
                           : go_to(time_);
        }
        if (float time = time_; layout.field("Time", time, {.minimum = 0})) {
            go_to(std::max(time, 0.0F));
        }
    }

    void track_rows(InspectorLayout& layout) {
        const Entity target = last_selected() ? last_selected() : animator()->entity();
        if (std::string attribute; layout.pick("Add Track", attribute, keyable_attributes(target),
                                               {.tooltip = "An attribute of the selected entity."})) {
            add_track(target, attribute);
        }
        const auto track = clip_.tracks.find(chosen_.track);
        if (track == clip_.tracks.end()) {
            return;
        }
        const auto reading = reading_of(track->second);
        if (!reading) {
            layout.warning(concat("This track does nothing: ", reading.error(), '.'));
        }
        if (AttributeKey* key = chosen_key();
            key != nullptr && lay_out_key_rows(layout, *key, reading ? reading->type : nullptr)) {
            go_to(key->time);
            save_keys("Edit Key");
        }
        if (layout.button(chosen_key() != nullptr ? "Delete Key" : "Delete Track")) {
            remove_chosen();
        }
    }

    void add_track(Entity target, const std::string& attribute) {
        const auto reading = read_attribute(target, editor().world(), attribute);
        if (!reading) {
            return;
        }
        const Entity owner = animator()->entity();
        const std::string name =
            target != owner ? target_name_for(*owner.get<AttributeAnimator>(), target) : "";
        const auto [entry, is_new] =
            clip_.tracks.try_emplace(concat(name, name.empty() ? "" : ": ", attribute), name, attribute);
        chosen_ = {entry->first};
        if (is_new) {
            chosen_.key = put_key(entry->second, 0, keyed(*reading), *reading->type);
            save("Add Track");
        }
        go_to(time_);
    }

    void clip_rows(InspectorLayout& layout) {
        layout.heading("Clip");
        if (layout.field("Duration", clip_.duration,
                         {.tooltip = "Without it, the clip ends at its last key or event."})) {
            save("Set Duration");
        }
        if (layout.field("Events", clip_.events,
                         {.tooltip = "The times at which the entity's components get on_clip_event."})) {
            save("Set Events");
        }
    }

    Id owner_;
    AssetRef asset_;
    bool is_readable_ = false;
    AttributeClip clip_;
    KeyChoice chosen_;
    DopeSheet sheet_;

    ClipPreview preview_;
    bool previews_ = false;
    float time_ = 0;
    std::optional<std::chrono::steady_clock::time_point> play_began_;

    Drag drag_ = Drag::none;
    Vec2 pointer_{0};
};
TENON_EDITOR_PANEL(KeyframePanel);

}  // namespace
}  // namespace tenon::characters
