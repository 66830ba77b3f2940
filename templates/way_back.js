// If the lead came to this review from her own pages, in this very tab, its links lead back there.

const back = sessionStorage.getItem(`way back from ${location.pathname}`);
for (const link of back ? document.querySelectorAll("a[href='../../']") : []) {
  link.href = back;
  link.textContent = link.id === "home" ? "Back to the sample" : "the sample's page";
}
