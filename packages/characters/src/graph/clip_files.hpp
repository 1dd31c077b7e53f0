// Finds an animation graph's clips in its models, by the same names as an Animator does.
#pragma once

#include <tenon/characters/animation_graph.hpp>
#include <tenon/model.hpp>

#include <functional>

namespace tenon::characters {

class ClipFiles {
public:
    struct Entry {
        std::shared_ptr<const Model> model;
        const Clip* clip = nullptr;
    };

    /// `load` returns null for a file that is broken.
    ClipFiles(const AnimationGraph& graph,
              const std::function<std::shared_ptr<const Model>(const AssetRef&)>& load);

    /// Returns null if there is no such clip.
    [[nodiscard]] const Entry* find(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> clip_names() const;
    [[nodiscard]] std::vector<std::string> bone_names() const;
    /// Returns false if a file could not be loaded, so that clips may be missing.
    [[nodiscard]] bool is_complete() const { return is_complete_; }

private:
    std::vector<std::shared_ptr<const Model>> models_;
    std::map<std::string, Entry, std::less<>> clips_;
    bool is_complete_ = true;
};

}  // namespace tenon::characters
