#include "authoring/inspector/components/joint_apply.hpp"

#include "document/stored_fields.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <map>

namespace tenon {
namespace {

/// Collects the shares for one prefab, and records the first reason that they cannot be applied.
class JointTargetBuilder {
public:
    explicit JointTargetBuilder(const PrefabLevel& level) : file_(level.document->file()), path_(level.path) {
        target.title = prefab_title(level.path);
    }

    /// Returns false if the overridden part does not come from this prefab.
    bool add(const ResolvedScene& scene, const EntityKey& instance, const Override& item) {
        const std::vector<PrefabLevel> levels = levels_of(scene, item.instance, item.part);
        const auto level = std::ranges::find_if(levels, [this](const PrefabLevel& each) {
            return each.is_embedded ? each.path == path_ : each.document->file() == file_;
        });
        if (level == levels.end()) {
            return false;
        }
        const Result<> allowed =
            can_apply(scene, item, *level).and_then([&] { return check_agreement(item, *level); });
        if (!allowed && target.refusal.empty()) {
            target.refusal = allowed.error().message;
        }
        std::vector<JointTarget::Share>& shares = target.shares;
        if (shares.empty() || shares.back().overrides.instance != instance ||
            !shares.back().level.same_as(*level)) {
            shares.push_back({.overrides = {.instance = instance}, .level = *level});
        }
        shares.back().overrides.items.push_back(item);
        return true;
    }

    JointTarget target;

private:
    Result<> check_agreement(const Override& item, const PrefabLevel& level) {
        const Value own = respelled(
            item.after, [&](std::string_view chain) { return spell_id(level.own_id(*parse_id(chain))); });
        const std::tuple place{level.own_id(item.entity), item.path, item.kind};
        if (written_.emplace(place, own).first->second != own) {
            return fail(concat("the instances differ in ", label_of(item), "; select the one to apply"));
        }
        return {};
    }

    std::filesystem::path file_;
    std::string path_;
    std::map<std::tuple<Id, FieldPath, Override::Kind>, Value> written_;
};

}  // namespace

std::vector<JointTarget> joint_targets(const Workspace& workspace, std::span<const ChosenOverrides> chosen) {
    std::vector<JointTarget> targets;
    const OpenScene* first =
        chosen.empty() ? nullptr : workspace.open_scene_of(chosen.front().instance.scene);
    if (first == nullptr || chosen.front().items.empty()) {
        return targets;
    }
    const Override& sample = chosen.front().items.front();
    for (const PrefabLevel& level : levels_of(first->resolved(), sample.instance, sample.part)) {
        JointTargetBuilder builder{level};
        const auto comes_from_it = [&](const ChosenOverrides& each) {
            const OpenScene* scene = workspace.open_scene_of(each.instance.scene);
            return scene != nullptr && std::ranges::all_of(each.items, [&](const Override& item) {
                       return builder.add(scene->resolved(), each.instance, item);
                   });
        };
        if (std::ranges::all_of(chosen, comes_from_it)) {
            targets.push_back(std::move(builder.target));
        }
    }
    return targets;
}

Result<> apply_jointly(Workspace& workspace, const JointTarget& target) {
    const auto apply_shares = [&](StageEdit& edit) {
        return for_all(target.shares, [&](const JointTarget::Share& share) {
            return edit.prefabs(share.overrides.instance.scene, [&](PrefabEdit& prefabs) {
                return prefabs.apply(share.overrides.items, share.level);
            });
        });
    };
    Result<> done =
        workspace.play_mode().state() != PlayState::editing ? fail("prefabs cannot be changed during play")
        : !target.refusal.empty() ? fail(target.refusal)
                                  : workspace.stage().edit("Apply to " + target.title, apply_shares);
    workspace.log().succeeded(done);
    return done;
}

}  // namespace tenon
