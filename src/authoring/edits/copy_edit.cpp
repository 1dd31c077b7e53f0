#include "authoring/edits/copy_edit.hpp"

#include "authoring/hierarchy/clip.hpp"
#include "base/text/parse_number.hpp"
#include "document/codec.hpp"
#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace tenon {
namespace {

/// Splits "Crate (3)" into "Crate" and 3. A name without a number has 0.
std::pair<std::string_view, std::uint32_t> split_number(std::string_view name) {
    const std::size_t open = name.rfind(" (");
    if (open == std::string_view::npos || !name.ends_with(')')) {
        return {name, 0};
    }
    const auto number = parse_number<std::uint32_t>(name.substr(open + 2, name.size() - open - 3));
    return number ? std::pair{name.substr(0, open), *number} : std::pair{name, 0U};
}

/// Names copies "Crate (1)", "Crate (2)" and so on, continuing from the highest number among their siblings.
class CopyNames {
public:
    CopyNames(const ResolvedScene& scene, std::optional<Id> parent, std::span<const Id> originals) {
        for (const Id original : originals) {
            highest_.emplace(split_number(scene.find(original)->name()).first, 0);
        }
        for (const ResolvedScene::Sibling& sibling : scene.children(parent)) {
            const auto [stem, number] = split_number(scene.find(sibling.id)->name());
            if (const auto found = highest_.find(stem); found != highest_.end()) {
                found->second = std::max<std::uint64_t>(found->second, number);
            }
        }
    }

    Value next(std::string_view original) {
        const std::string_view stem = split_number(original).first;
        return original.empty() ? Value{} : Value::string(concat(stem, " (", ++highest_.at(stem), ')'));
    }

private:
    std::unordered_map<std::string_view, std::uint64_t> highest_;
};

}  // namespace

Result<std::vector<Id>> CopyEdit::duplicate(std::span<const Id> entities) {
    if (const Result<> allowed = hierarchy_.refuse_root(entities, "duplicated"); !allowed) {
        return std::unexpected{allowed.error()};
    }
    const std::vector<Id> tops = topmost(scene(), entities);
    const auto [clip, new_ids] = renew_ids(extract(scene(), tops), edit_->ids());
    for (const auto& [id, entity] : clip.entities()) {
        edit_->store(id, entity.fields);
    }
    std::map<std::optional<Id>, std::vector<Id>> by_parent;
    for (const Id top : tops) {
        by_parent[scene().find(top)->parent()].push_back(top);
    }
    // The copies go after the last of their originals.
    for (const auto& [parent, originals] : by_parent) {
        const auto following =
            scene().children(parent).subspan(scene().sibling_index(*scene().find(originals.back())) + 1);
        const std::vector<std::string> order =
            hierarchy_
                .make_room({.parent = parent,
                            .before = following.empty() ? std::nullopt : std::optional{following.front().id}},
                           originals.size())
                .value();
        CopyNames names{scene(), parent, originals};
        for (std::size_t i = 0; i < originals.size(); ++i) {
            const Id copy = new_ids.at(originals[i]);
            edit_->store(copy,
                         with_member(hierarchy_.placed(clip.find(copy)->fields, parent, order[i]), "name",
                                     names.next(scene().find(originals[i])->name()), Shape::entity));
        }
    }
    return edit_->sync().transform([&] {
        return std::vector{std::from_range,
                           std::views::transform(tops, [&](Id top) { return new_ids.at(top); })};
    });
}

Result<std::vector<Id>> CopyEdit::paste(std::string text, const Position& position) {
    const Result<Document> clip = parse_clip(std::move(text));
    if (!clip) {
        return std::unexpected{clip.error()};
    }
    edit_->document()->keep_spare_prefabs(clip->header()["prefabs"]);
    return insert(renew_ids(*clip, edit_->ids()).clip, position);
}

Result<std::vector<Id>> CopyEdit::take_in(std::string text, const Position& position) {
    return Document::parse(std::move(text)).and_then([&](const Document& clip) {
        edit_->document()->keep_spare_prefabs(clip.header()["prefabs"]);
        const bool clashes =
            std::any_of(clip.entities().begin(), clip.entities().end(),
                        [this](const auto& entry) { return scene().find(entry.first) != nullptr; });
        return insert(clashes ? renew_ids(clip, edit_->ids()).clip : clip, position);
    });
}

Result<std::vector<Id>> CopyEdit::insert(const Document& clip, const Position& wanted) {
    const Position position = hierarchy_.within_root(wanted);
    std::vector<Id> tops = tops_of(clip);
    return hierarchy_.make_room(position, tops.size())
        .and_then([&](const std::vector<std::string>& order) {
            for (const auto& [id, entity] : clip.entities()) {
                edit_->store(id, entity.fields);
            }
            const Mat4 target = scene().world_matrix(position.parent);
            for (std::size_t i = 0; i < tops.size(); ++i) {
                edit_->store(tops[i],
                             hierarchy_.placed(clip.find(tops[i])->fields, position.parent, order[i]));
            }
            // An instance may get its transform from its prefab, so transforms are known only after
            // resolving.
            return edit_->sync().and_then([&] {
                for (const Id top : tops) {
                    const Pose pose = decode_pose(scene().find(top)->fields);
                    edit_->store(top, with_pose(edit_->document()->find(top)->fields, pose,
                                                rebase(pose, Mat4{1}, target)));
                }
                return edit_->sync();
            });
        })
        .transform([&] { return std::move(tops); });
}

}  // namespace tenon
