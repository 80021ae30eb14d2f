// cogwick.com, which a terminal picks when "cogwick" is typed. A terminal doesn't wait for a
// program with a window, or learn its exit status. It waits for this one, and this waits for
// cogwick.exe.

#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <string>

int main() {
    constexpr DWORD longestPath = 32'768;
    std::wstring self(longestPath, 0);
    self.resize(GetModuleFileNameW(nullptr, self.data(), longestPath));
    const std::filesystem::path game = std::filesystem::path(self).replace_extension(".exe");

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process{};
    if (CreateProcessW(game.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &process) == 0) {
        std::fputs("cogwick: error: can't start cogwick.exe, which must be beside cogwick.com\n",
                   stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return static_cast<int>(status);
}
