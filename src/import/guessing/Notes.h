#pragma once

#include "import/guessing/Role.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace cogwick::maps {

/// What was guessed and how to overrule it, which `cogwick check` prints.
class Notes {
public:
    /// `reason` ends a sentence such as "guessed hazards from ...". A role's reasons share a line.
    void addReason(Role role, std::string reason) { _reasons[role].insert(std::move(reason)); }
    /// A whole line, for a guess that is not of a role.
    void add(std::string note);

    std::vector<std::string> lines() const;

private:
    std::map<Role, std::set<std::string>> _reasons;
    std::vector<std::string> _others;
};

} // namespace cogwick::maps
