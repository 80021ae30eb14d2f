#pragma once

#include "ui/Campaign.h"

#include <stdexcept>

namespace cogwick {

/// Cogwick itself, from the checkout.
inline Game ourGame(const std::filesystem::path& userFolder = {}) {
    const DataFolders data(COGWICK_SOURCE);
    return {"Cogwick", Catalogue::builtIn(), data, data.find("pack.json"), userFolder};
}

inline const std::shared_ptr<const Pack>& ourCampaign() {
    static const auto campaign = std::make_shared<const Pack>(readCampaign(
        ourGame(), [](const std::string& problem) { throw std::runtime_error(problem); }));
    return campaign;
}

} // namespace cogwick
