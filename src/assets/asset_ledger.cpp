#include "assets/asset_ledger.hpp"

#include <algorithm>

namespace tenon {

void AssetLedger::note(const Key& key, std::shared_ptr<const void> asset) {
    if (!asset) {
        return;
    }
    std::vector<Version>& versions = versions_[key];
    const auto later = std::ranges::upper_bound(versions, now_, {}, &Version::since);
    if (later == versions.begin() || (std::prev(later)->asset != asset && !is_replaying_)) {
        versions.emplace(later, now_, std::move(asset));
    }
}

std::shared_ptr<const void> AssetLedger::find(const Key& key) const {
    const auto found = versions_.find(key);
    if (found == versions_.end()) {
        return nullptr;
    }
    const auto later = std::ranges::upper_bound(found->second, now_, {}, &Version::since);
    return later != found->second.begin() ? std::prev(later)->asset : nullptr;
}

void AssetLedger::begin_replay() {
    now_ = 0;
    is_replaying_ = true;
}

void AssetLedger::end_replay() {
    is_replaying_ = false;
    for (auto& [key, versions] : versions_) {
        std::erase_if(versions, [this](const Version& version) { return version.since > now_; });
    }
    now_ |= 1U;  // Another replay to the same moment must not get what is read from here on.
}

}  // namespace tenon
