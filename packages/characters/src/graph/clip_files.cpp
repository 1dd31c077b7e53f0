#include "graph/clip_files.hpp"

#include <algorithm>
#include <filesystem>
#include <ranges>

namespace tenon::characters {

ClipFiles::ClipFiles(const AnimationGraph& graph,
                     const std::function<std::shared_ptr<const Model>(const AssetRef&)>& load) {
    for (const ModelRef& file : graph.clip_files) {
        const std::shared_ptr<const Model> model = file ? load(file) : nullptr;
        if (!model || model->is_placeholder) {
            is_complete_ = is_complete_ && !file;
            continue;
        }
        models_.push_back(model);
        if (model->clips.size() == 1) {
            clips_.try_emplace(std::filesystem::path{file.path}.stem(), model, model->clips.data());
        }
        for (const Clip& clip : model->clips) {
            clips_.try_emplace(clip.name, model, &clip);
        }
    }
}

const ClipFiles::Entry* ClipFiles::find(std::string_view name) const {
    const auto found = clips_.find(name);
    return found != clips_.end() ? &found->second : nullptr;
}

std::vector<std::string> ClipFiles::clip_names() const {
    return {std::from_range, std::views::keys(clips_)};
}

std::vector<std::string> ClipFiles::bone_names() const {
    std::vector<std::string> names;
    for (const std::shared_ptr<const Model>& model : models_) {
        for (const ModelNode& node : model->nodes) {
            if (!std::ranges::contains(names, node.name)) {
                names.push_back(node.name);
            }
        }
    }
    return names;
}

}  // namespace tenon::characters
