#include "platform/common/folder_cursor.h"

#include "platform/windows/system.h"

#include <winternl.h>

namespace hostler::platform {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr DWORD kFolderAccess = FILE_LIST_DIRECTORY | FILE_TRAVERSE | FILE_READ_ATTRIBUTES;

/// Opens the entry itself, never what it points to. Only the native call can start from a folder's handle.
Handle openBelow(const Handle &folder, const std::wstring &name, DWORD access, std::error_code &error)
{
    const auto size = static_cast<USHORT>(name.size() * sizeof(wchar_t));
    UNICODE_STRING text{.Length = size, .MaximumLength = size, .Buffer = const_cast<wchar_t *>(name.c_str())};
    OBJECT_ATTRIBUTES object{.Length = sizeof object,
                             .RootDirectory = rawOf(folder),
                             .ObjectName = &text,
                             .Attributes = OBJ_CASE_INSENSITIVE};
    IO_STATUS_BLOCK result{};
    HANDLE opened = nullptr;
    const NTSTATUS status = ::NtOpenFile(&opened, access | SYNCHRONIZE, &object, &result, kShareAll,
                                         FILE_OPEN_REPARSE_POINT | FILE_SYNCHRONOUS_IO_NONALERT);
    error = errorFrom(::RtlNtStatusToDosError(status));
    return error ? Handle() : owning(opened);
}

template <typename Information>
Information ask(const Handle &file, FILE_INFO_BY_HANDLE_CLASS kind)
{
    Information answer{};
    ::GetFileInformationByHandleEx(rawOf(file), kind, &answer, sizeof answer);
    return answer;
}

template <typename Information>
bool tell(const Handle &file, FILE_INFO_BY_HANDLE_CLASS kind, Information information)
{
    return ::SetFileInformationByHandle(rawOf(file), kind, &information, sizeof information);
}

/// A folder that a cloud drive manages is a reparse point too, but names no other place.
bool isFolderItself(const Handle &file)
{
    const auto facts = ask<FILE_ATTRIBUTE_TAG_INFO>(file, FileAttributeTagInfo);
    const bool isLink =
        (facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 && IsReparseTagNameSurrogate(facts.ReparseTag);
    return (facts.FileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0 && !isLink;
}

} // namespace

FolderCursor FolderCursor::open(const std::filesystem::path &folder, Purpose, std::error_code &error)
{
    FolderCursor cursor;
    const std::wstring name = longPath(toUtf8(folder.native()));
    cursor.m_folder = owning(::CreateFileW(name.c_str(), kFolderAccess, kShareAll, nullptr, OPEN_EXISTING,
                                           FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    error = errorUnless(static_cast<bool>(cursor.m_folder));
    return cursor;
}

std::vector<FolderCursor::Name> FolderCursor::names(std::error_code &error) const
{
    std::vector<Name> found;
    std::vector<char> buffer(16ULL * 1024);
    while (::GetFileInformationByHandleEx(rawOf(m_folder), FileIdBothDirectoryInfo, buffer.data(),
                                          static_cast<DWORD>(buffer.size()))) {
        for (const char *next = buffer.data(); next;) {
            const auto *entry = reinterpret_cast<const FILE_ID_BOTH_DIR_INFO *>(next);
            const std::wstring_view name(entry->FileName, entry->FileNameLength / sizeof(wchar_t));
            if (name != L"." && name != L"..")
                found.emplace_back(name);
            next = entry->NextEntryOffset == 0 ? nullptr : next + entry->NextEntryOffset;
        }
    }
    error = errorUnless(::GetLastError() == ERROR_NO_MORE_FILES);
    return found;
}

FolderCursor::Entry FolderCursor::describe(const Name &name, std::error_code &error) const
{
    const Handle file = openBelow(m_folder, name.native(), FILE_READ_ATTRIBUTES, error);
    if (error)
        return {};
    const auto sizes = ask<FILE_STANDARD_INFO>(file, FileStandardInfo);
    Entry entry{.isFolder = isFolderItself(file), .bytes = static_cast<std::uint64_t>(sizes.AllocationSize.QuadPart)};
    if (BY_HANDLE_FILE_INFORMATION facts{};
        !entry.isFolder && sizes.NumberOfLinks > 1 && ::GetFileInformationByHandle(rawOf(file), &facts))
        entry.sharedId = (std::uint64_t{facts.nFileIndexHigh} << 32) | facts.nFileIndexLow;
    return entry;
}

std::error_code FolderCursor::remove(const Name &name) const
{
    // FileDispositionInfoEx, which older headers lack. The name goes at once, even if read-only or open elsewhere.
    constexpr auto dispositionWithFlags = static_cast<FILE_INFO_BY_HANDLE_CLASS>(21);
    constexpr DWORD removeAsPosixDoes = 0x1 | 0x2 | 0x10;
    std::error_code error;
    const Handle file = openBelow(m_folder, name.native(), DELETE, error);
    if (error || tell(file, dispositionWithFlags, removeAsPosixDoes))
        return error;
    // Not every file system has that.
    if (const Handle attributes = openBelow(m_folder, name.native(), FILE_WRITE_ATTRIBUTES, error))
        tell(attributes, FileBasicInfo, FILE_BASIC_INFO{.FileAttributes = FILE_ATTRIBUTE_NORMAL});
    return errorUnless(tell(file, FileDispositionInfo, FILE_DISPOSITION_INFO{TRUE}));
}

std::error_code FolderCursor::enter(const Name &name, Mounts)
{
    std::error_code error;
    Handle child = openBelow(m_folder, name.native(), kFolderAccess, error);
    if (error)
        return error;
    // A mounted volume is a junction, so this keeps out of those too.
    if (!isFolderItself(child))
        return std::make_error_code(std::errc::not_a_directory);
    m_ancestors.push_back({.handle = std::exchange(m_folder, std::move(child))});
    return {};
}

std::error_code FolderCursor::leave()
{
    m_folder = std::move(m_ancestors.back().handle);
    m_ancestors.pop_back();
    return {};
}

} // namespace hostler::platform
