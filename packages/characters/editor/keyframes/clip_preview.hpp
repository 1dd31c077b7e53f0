// Shows an attribute clip on the entities of the edit world, and takes it off again. Nothing of it is saved.
#pragma once

#include "keyframes/keyed_attributes.hpp"

namespace tenon::characters {

class ClipPreview {
public:
    /// Gives the attributes the clip's values at that time. A value that the user has changed since the last
    /// call stays, until the time changes.
    void show(const AttributeAnimator& animator, const AttributeClip& clip, float time);

    /// Notes that the user has set an attribute or a part of it, perhaps to the value that the scene has.
    void note_entered(Entity entity, std::string_view attribute);

    /// Returns the entities of that world whose values it has replaced.
    [[nodiscard]] std::vector<Entity> entities(const World& world) const;

    /// Gives the attributes in that world their own values again.
    void end(World& world);

    /// Returns whether the user has changed the track's attribute since the preview set it.
    [[nodiscard]] bool is_changed(const AttributeAnimator& animator, const AttributeTrack& track) const;

    /// Gives the track's attribute the value that it had before the preview. Inside an edit, this takes back
    /// the user's change to the scene.
    void restore(const AttributeAnimator& animator, const AttributeTrack& track);

private:
    struct Place {
        std::uint64_t world = 0;
        Id entity;
        std::string attribute;

        auto operator<=>(const Place&) const = default;
    };
    struct Values {
        AttributeReading own;
        KeyedValue shown;
        bool is_entered = false;
    };

    [[nodiscard]] static Place place_of(const AttributeAnimator& animator, const AttributeTrack& track);
    static void put_back(World& world, const Place& place, const Values& values);

    std::map<Place, Values> values_;
    float time_ = 0;
};

}  // namespace tenon::characters
